import * as tf from '@tensorflow/tfjs-core';
import {
  add,
  argReduce,
  broadcast,
  broadcastShape,
  convert,
  keepAxes,
  matmul,
  mean,
  reduce,
  reshape,
  sizeOf,
  softmax,
  type Node,
  type Reduction,
} from '../graph/index.js';
import { activate, float, numeric } from './elementwise.js';
import type { Lowering, Lowerings } from './lowering.js';
import { axesOf } from './shapes.js';

interface ReduceAttrs {
  axis?: number | number[];
  reductionIndices?: number | number[];
  keepDims: boolean;
}

function reduction(compute: (x: Node, axes: number[]) => Node): Lowering<ReduceAttrs> {
  return ({ x }, { axis, reductionIndices, keepDims }) => {
    const axes = axesOf(x, axis ?? reductionIndices);
    const reduced = compute(x, axes);
    return keepDims ? keepAxes(reduced, x.shape, axes) : reduced;
  };
}

function extreme(fn: Reduction): Lowering<ReduceAttrs> {
  return reduction((x, axes) => convert(reduce(fn, numeric(x), axes), x.dtype));
}

function argExtreme(fn: 'max' | 'min'): Lowering<tf.ArgMaxAttrs> {
  return ({ x }, { axis }) => argReduce(fn, numeric(x), axesOf(x, axis)[0]);
}

function batchMatMul({ a, b }: Record<string, Node>, attrs: tf.BatchMatMulAttrs): Node {
  const { transposeA, transposeB } = attrs;
  const inner = [a.shape.at(transposeA ? -2 : -1), b.shape.at(transposeB ? -1 : -2)];
  tf.util.assert(
    inner[0] === inner[1] && a.shape.length > 1 && b.shape.length > 1,
    () =>
      `Error in matMul: inner shapes (${inner[0]}) and (${inner[1]}) of Tensors with shapes ${a.shape} and ${b.shape} and transposeA=${transposeA} and transposeB=${transposeB} must match.`,
  );
  const batch = broadcastShape(a.shape.slice(0, -2), b.shape.slice(0, -2));
  const count = sizeOf(batch);
  const stacked = (x: Node): Node => {
    const matrix = x.shape.slice(-2);
    if (count === 1) return reshape(x, matrix);
    if (sizeOf(x.shape.slice(0, -2)) === 1)
      return broadcast(reshape(x, matrix), [count, ...matrix]);
    return reshape(broadcast(x, [...batch, ...matrix]), [count, ...matrix]);
  };
  const product = matmul(stacked(float(a)), stacked(float(b)), { transposeA, transposeB });
  return convert(reshape(product, [...batch, ...product.shape.slice(-2)]), a.dtype);
}

export const REDUCTIONS: Lowerings = {
  [tf.Sum]: reduction((x, axes) => reduce('sum', numeric(x), axes)),
  [tf.Prod]: reduction((x, axes) => reduce('prod', numeric(x), axes)),
  [tf.Mean]: reduction((x, axes) => mean(float(x), axes)),
  [tf.Max]: extreme('max'),
  [tf.Min]: extreme('min'),
  [tf.Any]: extreme('max'),
  [tf.All]: extreme('min'),
  [tf.ArgMax]: argExtreme('max'),
  [tf.ArgMin]: argExtreme('min'),
  [tf.Softmax]: ({ logits }) => softmax(logits),
  [tf.BatchMatMul]: batchMatMul,
  [tf._FusedMatMul]: (inputs, attrs: tf._FusedMatMulAttrs) => {
    const product = batchMatMul(inputs, attrs);
    const biased = inputs.bias ? add(product, convert(inputs.bias, product.dtype)) : product;
    return activate(biased, attrs, inputs.preluActivationWeights);
  },
};
