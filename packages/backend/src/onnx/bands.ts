import {
  broadcast,
  constant,
  gather,
  mapAxis,
  matmul,
  range,
  resampleByAxis,
  reshape,
  sizeOf,
  sliceAxis,
  type AxisMap,
  type Node,
  type NodeOf,
} from '../graph/index.js';
import { indexTable } from './index-table.js';

/** Outputs that are computed together. */
const BAND = 16;
/** A band must read at most this share of the axis to be worth gathering. */
const WORTHWHILE_SHARE = 1 / 8;

/** The first input that a band of outputs reads, and how many it spans. */
function reach(weights: Float32Array, length: number): { first: number; span: number } {
  let [first, last] = [length - 1, 0];
  for (let at = 0; at < weights.length; at++) {
    if (weights[at] === 0) continue;
    first = Math.min(first, at % length);
    last = Math.max(last, at % length);
  }
  return { first, span: last - first + 1 };
}

/** `mapAxis` without the zeros: on a long axis, nearly all of an interpolation matrix. */
function mapAxisByBands(x: Node, axis: number, map: AxisMap): Node {
  const length = x.shape[axis];
  const [outer, inner] = [sizeOf(x.shape.slice(0, axis)), sizeOf(x.shape.slice(axis + 1))];
  if (inner === 1) {
    // A batch of matrix-vector products is slower than one product, zeros and all.
    const matrix = constant(map.weights, { dtype: x.dtype, shape: [map.outputSize, length] });
    const mapped = matmul(reshape(x, [outer, length]), matrix, { transposeB: true });
    return reshape(mapped, x.shape.with(axis, map.outputSize));
  }
  const count = Math.ceil(map.outputSize / BAND);
  const reaches = range(count).map((band) =>
    reach(map.weights.subarray(band * BAND * length, (band + 1) * BAND * length), length),
  );
  const span = Math.max(1, ...reaches.map((band) => band.span));
  if (span > WORTHWHILE_SHARE * length) return mapAxis(x, axis, map);

  const starts = reaches.map(({ first }) => Math.min(first, length - span));
  const weights = Float32Array.from({ length: count * BAND * span }, (_, at) => {
    const output = Math.floor(at / span);
    return map.weights[output * length + starts[Math.floor(output / BAND)] + (at % span)] ?? 0;
  });
  const matrices = constant(weights, { dtype: x.dtype, shape: [count, BAND, span] });
  const windows = gather(
    x,
    indexTable([count, span], ([band, at]) => starts[band] + at),
    axis,
  );
  const mapped = matmul(
    reshape(broadcast(matrices, [outer, count, BAND, span]), [outer * count, BAND, span]),
    reshape(windows, [outer * count, span, inner]),
  );
  return sliceAxis(reshape(mapped, x.shape.with(axis, count * BAND)), axis, 0, map.outputSize);
}

export function resampleByBands(x: NodeOf<'resample'>): Node {
  return resampleByAxis(x, mapAxisByBands);
}
