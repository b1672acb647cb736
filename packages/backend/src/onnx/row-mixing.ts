import {
  acrossImages,
  add,
  broadcast,
  concat,
  convert,
  div,
  equal,
  fill,
  gatherRows,
  iota,
  less,
  min,
  mixRows,
  mul,
  reshape,
  scatterRows,
  sliceAxis,
  sub,
  topIndices,
  type Node,
} from '../graph/index.js';

/** The emitter takes one table of rows. */
export function mixAsOneImage(x: Node): Node | undefined {
  if (x.op !== 'mixRows' || x.shape[0] === 1) return undefined;
  const [values, indices, weights] = x.inputs;
  const joined = (y: Node): Node => reshape(y, [1, y.shape[0] * y.shape[1], y.shape[2]]);
  const everywhere = acrossImages(indices, values.shape[1]);
  return reshape(mixRows(joined(values), joined(everywhere), joined(weights)), x.shape);
}

/** For each of `rowCount` rows, where its run in `sorted` [N, length] starts and ends; 0 for none. */
function runsOf(sorted: Node, rowCount: number): Node[] {
  const [images, length] = sorted.shape;
  const isRepeat = equal(sliceAxis(sorted, 1, 0, length - 1), sliceAxis(sorted, 1, 1, length - 1));
  const changes = sub(1, convert(isRepeat, 'int32'));
  const edge = fill(1, { dtype: 'int32', shape: [images, 1] });
  const zeros = fill(0, { dtype: 'int32', shape: [images, rowCount, 1] });
  return [
    mul(concat([edge, changes], 1), iota(length)),
    mul(concat([changes, edge], 1), add(iota(length), 1)),
  ].map((marks) => reshape(scatterRows(zeros, sorted, marks), [images, rowCount]));
}

/** About how many elements ONNX Runtime gathers and weighs in the time that it scatters one. */
const SCATTER_COST = 32;
/** Empty blocks make their count a multiple of this, so that the emitter can cut it into equal steps. */
const ROUND_COUNT = 64;

/**
 * ONNX Runtime's only deterministic scatter goes an element at a time, so most of the gradient is
 * turned into a gather. Sorted by the row that they add to, the taps form a run for each row. They
 * are cut into blocks. A row gathers its run up to the first cut; each block sums the part of a run
 * that it starts with, and only those sums are scattered.
 */
export function mixingGradientBySorting(x: Node): Node | undefined {
  if (x.op !== 'mixRowsGrad') return undefined;
  const [dy, indices, weights] = x.inputs;
  const [images, sums, taps] = indices.shape;
  const [length, rowCount] = [sums * taps, x.shape[1]];
  const block = Math.min(length, Math.ceil(Math.sqrt((SCATTER_COST * length) / rowCount)));
  const [rows, factors] = [indices, weights].map((y) => reshape(y, [images, length]));
  const order = topIndices(rows, length);
  const sorted = gatherRows(rows, order);
  const [starts, ends] = runsOf(sorted, rowCount);

  /** Sums the sorted taps of each span, which is at most a block long. */
  function sumSpans(from: Node, to: Node): Node {
    const column = (y: Node): Node => reshape(y, [...y.shape, 1]);
    const places = add(column(from), iota(block));
    const chosen = gatherRows(order, min(places, length - 1));
    const isWithin = convert(less(places, column(to)), 'float32');
    return mixRows(dy, div(chosen, taps), mul(gatherRows(factors, chosen), isWithin));
  }

  const nextCuts = mul(div(add(starts, block - 1), block), block);
  const blockCount = Math.ceil(length / block / ROUND_COUNT) * ROUND_COUNT;
  const cuts = broadcast(mul(iota(blockCount), block), [images, blockCount]);
  const cutRows = gatherRows(sorted, min(cuts, length - 1));
  const rests = sumSpans(cuts, gatherRows(ends, cutRows));
  return scatterRows(sumSpans(starts, min(ends, nextCuts)), cutRows, rests);
}
