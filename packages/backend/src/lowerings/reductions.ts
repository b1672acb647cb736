import * as tf from '@tensorflow/tfjs-core';
import {
  add,
  argReduce,
  binary,
  broadcast,
  broadcastShape,
  convert,
  keepAxes,
  matmul,
  mean,
  pad,
  reduce,
  reshape,
  sizeOf,
  sliceAxis,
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

/** A running sum or product in log₂ n steps, each of which doubles the reach of every entry. */
function scan(fn: 'add' | 'mul'): Lowering<tf.CumsumAttrs> {
  return ({ x }, attrs) => {
    const [axis] = axesOf(x, attrs.axis);
    const length = x.shape[axis];
    const none = x.shape.map(() => 0);
    const shifted = (values: Node, by: number): Node => {
      const kept = sliceAxis(values, axis, attrs.reverse ? by : 0, length - by);
      const gap = none.with(axis, by);
      return pad(kept, attrs.reverse ? none : gap, attrs.reverse ? gap : none, +(fn === 'mul'));
    };
    let totals = attrs.exclusive && length > 0 ? shifted(numeric(x), 1) : numeric(x);
    for (let reach = 1; reach < length; reach *= 2)
      totals = binary(fn, totals, shifted(totals, reach));
    return totals;
  };
}

function batchMatMul({ a, b }: Record<string, Node>, attrs: tf.BatchMatMulAttrs): Node | undefined {
  // float32 would round large integers.
  if (a.dtype !== 'float32') return undefined;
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
  const product = matmul(stacked(a), stacked(float(b)), { transposeA, transposeB });
  return reshape(product, [...batch, ...product.shape.slice(-2)]);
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
  [tf.Cumsum]: scan('add'),
  [tf.Cumprod]: scan('mul'),
  [tf.Softmax]: ({ logits }) => softmax(logits),
  [tf.BatchMatMul]: batchMatMul,
  [tf._FusedMatMul]: (inputs, attrs: tf._FusedMatMulAttrs) => {
    const product = batchMatMul(inputs, attrs);
    if (!product) return undefined;
    const biased = inputs.bias ? add(product, convert(inputs.bias, product.dtype)) : product;
    return activate(biased, attrs, inputs.preluActivationWeights);
  },
};
