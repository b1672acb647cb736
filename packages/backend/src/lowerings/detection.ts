import * as tf from '@tensorflow/tfjs-core';
import {
  gatherRows,
  max,
  min,
  mixRows,
  mixRowsGrad,
  reshape,
  sizeOf,
  suppress,
  topIndices,
  type Shape,
} from '../graph/index.js';
import { numeric } from './elementwise.js';
import type { Lowerings } from './lowering.js';

/** tfjs's top-k, and the kernels that the detection ops of `@oodseg/ops` call. */
export const DETECTION: Lowerings = {
  [tf.TopK]: ({ x }, { k }: tf.TopKAttrs) => {
    const outer = x.shape.slice(0, -1);
    const rows = reshape(x, [sizeOf(outer), ...x.shape.slice(-1)]);
    const indices = topIndices(numeric(rows), k);
    return [gatherRows(rows, indices), indices].map((result) => reshape(result, [...outer, k]));
  },
  OodsegTopIndices: ({ scores }, { count }: { count: number }) => topIndices(scores, count),
  OodsegSuppress: ({ boxes, groups, isCandidate }, attrs: { threshold: number; limit: number }) =>
    suppress(boxes, groups, isCandidate, attrs),
  OodsegGatherRows: ({ values, indices }) =>
    gatherRows(values, min(max(indices, 0), values.shape[1] - 1)),
  OodsegMixRows: ({ values, indices, weights }) => mixRows(values, indices, weights),
  OodsegMixRowsGrad: ({ dy, indices, weights }, { shape }: { shape: Shape }) =>
    mixRowsGrad(dy, indices, weights, shape[1]),
};
