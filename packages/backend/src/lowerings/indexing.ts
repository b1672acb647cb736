import * as tf from '@tensorflow/tfjs-core';
import {
  add,
  binary,
  compare,
  constant,
  convert,
  equal,
  fill,
  gather,
  iota,
  less,
  max,
  min,
  mul,
  reduce,
  reshape,
  scatterAdd,
  select,
  sizeOf,
  sliceAxis,
  type Node,
} from '../graph/index.js';
import { numeric } from './elementwise.js';
import type { Lowerings } from './lowering.js';
import { asTensor, axesOf } from './shapes.js';

function isWithin(indices: Node, count: Node | number): Node {
  return binary('and', compare('lessEqual', 0, indices), less(indices, count));
}

/** An index out of range gives zeros, as on tfjs's GPU backends: a program cannot throw. */
function gatherV2({ x, indices }: Record<string, Node>, attrs: tf.GatherV2Attrs): Node {
  const [axis] = axesOf(x, attrs.axis);
  const { batchSize, outerSize, dimSize, sliceSize, outputShape } =
    tf.backend_util.segment_util.collectGatherOpShapeInfo(
      asTensor(x),
      asTensor(indices),
      axis,
      attrs.batchDims ?? 0,
    );
  const wanted = reshape(indices, [batchSize, 1, sizeOf(indices.shape) / batchSize]);
  const starts = reshape(mul(iota(batchSize * outerSize), dimSize), [batchSize, outerSize, 1]);
  const clamped = min(max(wanted, 0), dimSize - 1);
  const picked =
    batchSize === 1
      ? gather(
          reshape(x, [1, outerSize, dimSize, sliceSize]),
          reshape(clamped, [wanted.shape[2]]),
          2,
        )
      : gather(reshape(x, [batchSize * outerSize * dimSize, sliceSize]), add(starts, clamped), 0);
  const isValid = reshape(isWithin(wanted, dimSize), [...wanted.shape, 1]);
  return reshape(select(isValid, picked, 0), outputShape);
}

/** Sums the rows with each id. Ids out of range go to a spare row that is dropped. */
function segmentSum(x: Node, ids: Node, count: number): Node {
  const rowShape = x.shape.slice(ids.shape.length);
  const rowCount = sizeOf(ids.shape);
  const sums = scatterAdd(
    fill(0, { dtype: x.dtype, shape: [count + 1, ...rowShape] }),
    reshape(select(isWithin(ids, count), ids, count), [rowCount]),
    reshape(x, [rowCount, ...rowShape]),
  );
  return sliceAxis(sums, 0, 0, count);
}

/** Folds each tuple of `indices` into one row number of `shape`: -1 where it is out of range. */
function rowNumbers(indices: Node, shape: readonly number[]): { rows: Node; count: number } {
  const depth = indices.shape[indices.shape.length - 1];
  const lengths = shape.slice(0, depth);
  const vector = (values: number[]): Node =>
    constant(Int32Array.from(values), { dtype: 'int32', shape: [depth] });
  const tuples = reshape(indices, [sizeOf(indices.shape.slice(0, -1)), depth]);
  const strides = vector(lengths.map((_, axis) => sizeOf(lengths.slice(axis + 1))));
  const validCount = reduce('sum', convert(isWithin(tuples, vector(lengths)), 'int32'), [1]);
  const rows = select(equal(validCount, depth), reduce('sum', mul(tuples, strides), [1]), -1);
  return { rows, count: sizeOf(lengths) };
}

function gatherNd({ params, indices }: Record<string, Node>): Node {
  const [shape, , sliceSize] = tf.backend_util.prepareAndValidate(
    asTensor(params),
    asTensor(indices),
  );
  const { rows, count } = rowNumbers(indices, params.shape);
  const x = reshape(params, [count, sliceSize]);
  return reshape(gatherV2({ x, indices: rows }, { axis: 0, batchDims: 0 }), shape);
}

function scatterNd({ indices, updates }: Record<string, Node>, { shape }: tf.ScatterNdAttrs): Node {
  const { numUpdates, sliceRank, sliceSize } = tf.backend_util.calculateShapes(
    asTensor(updates),
    asTensor(indices),
    shape,
  );
  const { rows, count } = rowNumbers(reshape(indices, [numUpdates, sliceRank]), shape);
  const sums = segmentSum(reshape(numeric(updates), [numUpdates, sliceSize]), rows, count);
  return convert(reshape(sums, shape), updates.dtype);
}

export const INDEXING: Lowerings = {
  [tf.GatherV2]: gatherV2,
  [tf.GatherNd]: gatherNd,
  [tf.ScatterNd]: scatterNd,
  [tf.Diag]: ({ x }) => {
    const size = sizeOf(x.shape);
    const isDiagonal = equal(reshape(iota(size), [size, 1]), iota(size));
    return reshape(select(isDiagonal, reshape(x, [size]), 0), [...x.shape, ...x.shape]);
  },
  [tf.LinSpace]: (_, { start, stop, num }: tf.LinSpaceAttrs) =>
    add(mul(iota(num, 'float32'), num > 1 ? (stop - start) / (num - 1) : 0), start),
  [tf.UnsortedSegmentSum]: ({ x, segmentIds }, { numSegments }: tf.UnsortedSegmentSumAttrs) =>
    segmentSum(convert(x, 'float32'), segmentIds, numSegments),
  [tf.OneHot]: ({ indices }, { depth, onValue, offValue, dtype }: tf.OneHotAttrs) => {
    const isOn = equal(reshape(indices, [...indices.shape, 1]), iota(depth));
    const isPlain = onValue === 1 && offValue === 0;
    return convert(isPlain ? isOn : select(isOn, onValue, offValue), dtype as Node['dtype']);
  },
  [tf.Range]: (_, { start, stop, step, dtype }: tf.RangeAttrs) => {
    // tfjs counts down when the default step points the wrong way.
    const stride = stop < start && step === 1 ? -1 : step;
    const count = Math.max(0, Math.ceil((stop - start) / stride));
    return add(mul(iota(count, dtype), stride), start);
  },
};
