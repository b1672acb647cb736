import {
  add,
  broadcast,
  constant,
  gather,
  mapAxis,
  mul,
  pad,
  range,
  reshape,
  slice,
  transpose,
  type AxisMap,
  type Node,
} from '../../graph/index.js';
import { barrier } from '../extensions.js';
import { CHANNEL_STEP } from '../triton/geometry.js';

/** Beyond this many inputs for one output, a matrix product is the better form. */
const MAX_TAPS = 16;

/** The weights of one output, and the first and last input that it reads. */
interface Band {
  readonly weights: Float32Array;
  readonly first: number;
  readonly last: number;
}

function bandsOf({ outputSize, weights: all }: AxisMap, length: number): Band[] {
  return range(outputSize).map((at) => {
    const weights = all.subarray(at * length, (at + 1) * length);
    const [first, last] = [weights.findIndex(Boolean), weights.findLastIndex(Boolean)];
    return { weights, first: Math.max(0, first), last: Math.max(0, last) };
  });
}

/** One weight for each band, shaped to multiply the axes from `axis` on. */
function weightsFor(x: Node, axis: number, values: number[], sides: number[]): Node {
  const shape = [...sides, ...x.shape.slice(axis + 1).map(() => 1)];
  return constant(Float32Array.from(values), { dtype: 'float32', shape });
}

/** Where one length is a multiple of the other, each tap is a shifted slice. */
function bySlices(x: Node, axis: number, bands: Band[]): Node | undefined {
  const cells = Math.min(x.shape[axis], bands.length);
  const [up, down] = [bands.length / cells, x.shape[axis] / cells];
  if (!Number.isInteger(up * down)) return undefined;
  const origins = bands.map((_, at) => Math.floor(at / up) * down);
  const before = Math.max(0, ...bands.map(({ first }, at) => origins[at] - first));
  const reach = Math.max(0, ...bands.map(({ last }, at) => last - origins[at]));
  if (before + reach >= MAX_TAPS) return undefined;
  const along = (value: number, rest = 0): number[] => x.shape.map(() => rest).with(axis, value);
  const padded = pad(x, along(before), along(Math.max(0, reach + 1 - down)));
  const terms = range(before + reach + 1).map((tap) => {
    const picked = slice(padded, along(tap), x.shape.with(axis, cells), along(down, 1));
    const weights = bands.map((band, at) => band.weights[origins[at] + tap - before] ?? 0);
    const byCell = reshape(picked, x.shape.toSpliced(axis, 1, cells, 1));
    return mul(byCell, weightsFor(x, axis, weights, [cells, up]));
  });
  const spread = broadcast(terms.reduce(add), x.shape.toSpliced(axis, 1, cells, up));
  return reshape(spread, x.shape.with(axis, bands.length));
}

function byGathers(x: Node, axis: number, bands: Band[]): Node | undefined {
  const taps = Math.max(...bands.map(({ first, last }) => last - first + 1));
  if (taps > MAX_TAPS) return undefined;
  const terms = range(taps).map((tap) => {
    const indices = Int32Array.from(
      bands,
      ({ first }) => Math.min(first, x.shape[axis] - taps) + tap,
    );
    const picked = gather(x, constant(indices, { dtype: 'int32', shape: [bands.length] }), axis);
    const weights = bands.map((band, at) => band.weights[indices[at]]);
    return mul(picked, weightsFor(x, axis, weights, [bands.length]));
  });
  return terms.reduce(add);
}

/** A weighted sum of a few taps, which XLA fuses into its readers as it cannot a matrix product. */
function mapBands(x: Node, axis: number, map: AxisMap): Node {
  const bands = bandsOf(map, x.shape[axis]);
  return bySlices(x, axis, bands) ?? byGathers(x, axis, bands) ?? mapAxis(x, axis, map);
}

/**
 * Rows are long runs of memory, so they are mapped where the image is large. A ragged number of
 * channels usually means classes that are about to be reduced, which reads memory in order only if
 * each class is a plane of its own.
 */
export function resampleByTaps(x: Node): Node | undefined {
  if (x.op !== 'resample') return undefined;
  const { rows, columns } = x;
  const [image] = x.inputs;
  if (rows.outputSize <= image.shape[1]) return mapBands(mapBands(image, 1, rows), 2, columns);
  if (image.shape[3] % CHANNEL_STEP === 0) return mapBands(mapBands(image, 2, columns), 1, rows);
  const wide = barrier(mapBands(transpose(image, [0, 3, 1, 2]), 3, columns));
  return transpose(mapBands(wide, 2, rows), [0, 2, 3, 1]);
}
