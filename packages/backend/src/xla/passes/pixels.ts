import {
  range,
  resample,
  reshape,
  sameShape,
  sizeOf,
  topologicalOrder,
  usersOf,
} from '../../graph/index.js';
import type { AxisMap, Graph, Node, NodeOf, Pair } from '../../graph/index.js';
import { fusedPixels, tapsOf, type Grid, type PixelProgram } from '../triton/pixels.js';
import { isPerPixel, planeCount } from '../triton/planes.js';
import { replace } from './replace.js';

/** A thread keeps four values of each enlarged plane, and its arithmetic's, in 255 registers. */
const MOST_PLANES = 32;
/** Every plane of every operation is written out, and has to compile in seconds. */
const MOST_OPERATIONS = 8000;

type Resample = NodeOf<'resample'>;

const isOfPlanes = (x: Node): x is Resample =>
  x.op === 'resample' && x.shape[3] === 1 && x.dtype === 'float32';

function isSameMap(a: AxisMap, b: AxisMap): boolean {
  const isSameSize = a.outputSize === b.outputSize && a.weights.length === b.weights.length;
  return isSameSize && a.weights.every((weight, at) => weight === b.weights[at]);
}

function mapOf(
  outputs: number,
  inputs: number,
  weight: (to: number, from: number) => number,
): AxisMap {
  const weights = Float32Array.from(range(outputs * inputs), (at) =>
    weight(Math.floor(at / inputs), at % inputs),
  );
  return { outputSize: outputs, weights };
}

/** The grid of an enlargement whose result is read as N×K×H×W. */
function gridOf(x: Resample, readers: readonly Node[]): Grid | undefined {
  const size: Pair = [x.shape[1], x.shape[2]];
  const coarse: Pair = [x.inputs[0].shape[1], x.inputs[0].shape[2]];
  const stack = readers.find(
    ({ op, shape }) => op === 'reshape' && sameShape(shape.slice(2), size),
  );
  const [rows, columns] = [x.rows, x.columns].map(tapsOf);
  const isLarger = size[0] > coarse[0] && sizeOf(x.shape) < 2 ** 31;
  return stack && rows && columns && isLarger
    ? { count: stack.shape[0], size, coarse, rows, columns }
    : undefined;
}

/** The sinks by the most others on any path from them to an output. No path joins two of a group. */
function inRounds(users: ReadonlyMap<Node, Node[]>, sinks: ReadonlySet<Node>): Node[][] {
  const heights = new Map<Node, number>();
  const rounds: Node[][] = [];
  for (const [x, readers] of [...users].reverse()) {
    const height = readers.reduce((most, reader) => Math.max(most, heights.get(reader) ?? 0), 0);
    heights.set(x, sinks.has(x) ? height + 1 : height);
    if (sinks.has(x)) (rounds[height] ??= []).push(x);
  }
  return rounds;
}

/**
 * Runs upsampling, a pixel loss, its sum and its gradient as one kernel. It knows no loss: it takes
 * whatever per-pixel arithmetic leads from the enlarged logits to a sum or back to their grid.
 */
export function fusePixels(graph: Graph): Graph {
  const users = usersOf(graph);
  const resamples = [...users.keys()].filter(isOfPlanes);
  const [largest] = resamples.toSorted((a, b) => sizeOf(b.shape) - sizeOf(a.shape));
  const grid = largest && gridOf(largest, users.get(largest) ?? []);
  if (!grid) return graph;
  const { coarse, size } = grid;
  const isMap = (x: Node): boolean => Number.isInteger(planeCount(x, grid));
  const isEnlarged = (x: Node): boolean =>
    isOfPlanes(x) &&
    isMap(x) &&
    isSameMap(x.rows, largest.rows) &&
    isSameMap(x.columns, largest.columns);
  const back = mapOf(coarse[0], size[0], (to, from) => largest.rows.weights[from * coarse[0] + to]);
  const isReduced = (x: Node): x is Resample =>
    isOfPlanes(x) &&
    isMap(x.inputs[0]) &&
    x.inputs[0].shape[2] === size[1] &&
    isSameMap(x.rows, back);
  const isSum = (x: Node): boolean =>
    x.op === 'reduce' &&
    x.fn === 'sum' &&
    x.dtype === 'float32' &&
    sizeOf(x.shape) === 1 &&
    isMap(x.inputs[0]) &&
    sameShape(x.inputs[0].shape.slice(-2), size);
  if (!resamples.some(isReduced)) return graph;

  const sinks = new Set([...users.keys()].filter((x) => isReduced(x) || isSum(x)));
  const unchanged = mapOf(coarse[0], coarse[0], (to, from) => Number(to === from));
  const replacements = new Map<Node, Node>();
  for (const round of inRounds(users, sinks)) {
    const [sums, reductions] = [round.filter(isSum), round.filter(isReduced)];
    const [summed, reduced] = [sums, reductions].map((nodes) =>
      nodes.map(({ inputs }) => inputs[0]),
    );
    const members = topologicalOrder([...summed, ...reduced], (x) => !isPerPixel(x, grid));
    const read = [...members, ...round].flatMap(({ inputs }) => inputs);
    const program: PixelProgram = {
      enlarged: [...new Set(read.filter(isEnlarged))],
      members,
      summed,
      reduced,
    };
    const planesIn = (nodes: readonly Node[]): number =>
      nodes.reduce((total, x) => total + planeCount(x, grid), 0);
    if (planesIn(program.enlarged) > MOST_PLANES || planesIn(members) > MOST_OPERATIONS)
      return graph;
    const results = fusedPixels(grid, program);
    sums.forEach((x, at) => replacements.set(x, reshape(results.sums[at], x.shape)));
    reductions.forEach((x, at) =>
      replacements.set(x, resample(results.reduced[at], unchanged, x.columns, false)),
    );
  }
  return replace(graph, replacements);
}
