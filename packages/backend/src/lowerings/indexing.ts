import * as tf from '@tensorflow/tfjs-core';
import {
  add,
  binary,
  compare,
  convert,
  equal,
  fill,
  gather,
  iota,
  less,
  max,
  min,
  mul,
  reshape,
  scatterAdd,
  select,
  sizeOf,
  sliceAxis,
  type Node,
} from '../graph/index.js';
import type { Lowerings } from './lowering.js';
import { asTensor, axesOf } from './shapes.js';

function isWithin(indices: Node, count: number): Node {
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

export const INDEXING: Lowerings = {
  [tf.GatherV2]: gatherV2,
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
