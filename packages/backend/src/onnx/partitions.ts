import { topologicalOrder, type Node, type NodeOf } from '../graph/index.js';

/** A source cut along `axis` into pieces of these lengths, of which some are slices of the graph. */
export interface Partition {
  readonly source: Node;
  readonly axis: number;
  readonly pieces: readonly { readonly length: number; readonly slice?: Node }[];
}

/** The share of a source that may be copied for nothing. */
const MOST_UNUSED = 1 / 8;

function partitionOf(source: Node, slices: readonly NodeOf<'slice'>[]): Partition | undefined {
  const axis = source.shape.findIndex((length, at) => length !== slices[0].shape[at]);
  const isBand = ({ shape, steps }: NodeOf<'slice'>): boolean =>
    steps[axis] === 1 && shape.every((length, at) => at === axis || length === source.shape[at]);
  if (slices.length < 2 || !slices.every(isBand)) return undefined;
  const pieces: Partition['pieces'][number][] = [];
  let [end, unused] = [0, source.shape[axis]];
  for (const slice of slices.toSorted((a, b) => a.start[axis] - b.start[axis])) {
    const length = slice.shape[axis];
    if (slice.start[axis] < end) return undefined;
    pieces.push({ length: slice.start[axis] - end }, { length, slice });
    end = slice.start[axis] + length;
    unused -= length;
  }
  pieces.push({ length: source.shape[axis] - end });
  if (unused > MOST_UNUSED * source.shape[axis]) return undefined;
  return { source, axis, pieces: pieces.filter(({ length }) => length > 0) };
}

/**
 * The slices that one `Split` can make, as in the gradient of a concatenation. It copies on every
 * thread, and `Slice` on one.
 */
export function partitionsIn(outputs: readonly Node[]): Map<Node, Partition> {
  const bySource = new Map<Node, NodeOf<'slice'>[]>();
  for (const x of topologicalOrder(outputs)) {
    if (x.op !== 'slice' || x.dtype !== 'float32') continue;
    bySource.set(x.inputs[0], [...(bySource.get(x.inputs[0]) ?? []), x]);
  }
  const partitions = new Map<Node, Partition>();
  for (const [source, slices] of bySource) {
    const partition = partitionOf(source, slices);
    if (partition) for (const slice of slices) partitions.set(slice, partition);
  }
  return partitions;
}
