import {
  add,
  binary,
  convert,
  div,
  equal,
  gather,
  greater,
  iota,
  less,
  max,
  min,
  mul,
  range,
  reduce,
  reshape,
  scalar,
  select,
  sliceAxis,
  sub,
  unary,
  type Node,
  type NodeOf,
  type Shape,
} from '../../graph/index.js';
import { integers, type Value, type Writer } from './writer.js';

/** Emits the graph that `build` makes of `values`. */
export type Inline = (values: readonly Value[], build: (...nodes: Node[]) => Node[]) => Value[];

export function emitTopIndices(
  out: Writer,
  inline: Inline,
  node: NodeOf<'topIndices'>,
  values: Value,
): Value {
  // XLA may sort by the bits, which puts −0 after 0 where it should tie.
  const [x] = inline([values], (y) => [select(equal(y, 0), 0, y)]);
  const indices = out.op(
    'iota',
    [],
    { dtype: 'int32', shape: x.shape },
    'iota_dimension = 1 : i64',
  );
  const descending = out.region([x.dtype, x.dtype, 'int32', 'int32'], (a, b) => [
    out.compare('GT', a, b),
  ]);
  const operands = [x, indices];
  const stably = 'dimension = 1 : i64, is_stable = true';
  const [, order] = out.ops('sort', operands, operands, stably, descending);
  const first = `start_indices = ${integers([0, 0])}, limit_indices = ${integers(node.shape)}, strides = ${integers([1, 1])}`;
  return out.op('slice', [order], node, first);
}

/** So many boxes take their turn at once. */
const BLOCK = 512;

const and = (...terms: Node[]): Node => terms.reduce((a, b) => binary('and', a, b));
const not = (x: Node): Node => unary('not', x);
const count = (x: Node, axes: Shape): Node => reduce('sum', convert(x, 'int32'), axes);
const some = (x: Node, axes: Shape): Node =>
  convert(reduce('max', convert(x, 'uint8'), axes), 'bool');
const asColumn = (x: Node): Node => reshape(x, [...x.shape, 1]);
const asRow = (x: Node): Node => reshape(x, x.shape.toSpliced(-1, 0, 1));

/** [N, rows, columns]: whether the box of a row is dropped if that of a column is kept. */
function threats([boxes, groups]: Node[], rows: Node, columns: Node, threshold: number): Node {
  const corners = range(4).map((at) => reshape(sliceAxis(boxes, 2, at, 1), groups.shape));
  const a = [...corners, groups].map((x) => asColumn(gather(x, rows, 1)));
  const b = [...corners, groups].map((x) => asRow(gather(x, columns, 1)));
  const shared = (axis: number): Node =>
    max(sub(min(a[axis + 2], b[axis + 2]), max(a[axis], b[axis])), 0);
  const area = ([x0, y0, x1, y1]: Node[]): Node => mul(sub(x1, x0), sub(y1, y0));
  const overlap = mul(shared(0), shared(1));
  const iou = div(overlap, sub(add(area(a), area(b)), overlap));
  return and(greater(iou, threshold), equal(a[4], b[4]), less(columns, asColumn(rows)));
}

/** `candidates` without those that one of `kept` threatens. */
function spared(candidates: Node, threatened: Node, kept: Node): Node {
  return and(candidates, not(some(and(threatened, asRow(kept)), [2])));
}

/**
 * Greedy suppression, a block at a time. Within a block, "kept unless a kept box threatens it" is
 * repeated until nothing changes: each round settles at least one more box, and a few settle all.
 * The block's kept boxes then drop later ones.
 */
export function emitSuppress(
  out: Writer,
  inline: Inline,
  { shape: [, length], threshold, limit }: NodeOf<'suppress'>,
  [boxes, groups, isCandidate]: Value[],
): Value {
  const size = Math.min(BLOCK, length);
  // The last block is filled up with the last box, which does not threaten itself.
  const blockAt = (start: Node): Node => min(add(iota(size), start), length - 1);
  const [zero, yes] = inline([], () => [scalar(0, 'int32'), scalar(1, 'bool')]);

  function settle(alive: Value, first: Value): Value {
    const [candidates, within] = inline([alive, first, boxes, groups], (all, start, ...queue) => {
      const block = blockAt(start);
      return [gather(all, block, 1), threats(queue, block, block, threshold)];
    });
    const round = (...state: Value[]): Value[] =>
      inline([candidates, within, ...state], (all, threatened, kept) => {
        const next = spared(all, threatened, kept);
        return [next, some(not(equal(next, kept)), [0, 1])];
      });
    return out.loop([candidates, yes], (_, hasChanged) => hasChanged, round)[0];
  }

  const isUnfinished = (...state: Value[]): Value =>
    inline(state, (alive, start) => {
      const isSettled = less(iota(length), start);
      const wantsMore = less(count(and(alive, isSettled), [1]), limit);
      return [some(and(wantsMore, some(and(alive, not(isSettled)), [1])), [0])];
    })[0];
  const takeBlock = (alive: Value, first: Value): Value[] =>
    inline([alive, first, settle(alive, first), boxes, groups], (all, start, kept, ...queue) => [
      spared(all, threats(queue, iota(length), blockAt(start), threshold), kept),
      add(start, size),
    ]);
  return out.loop([isCandidate, zero], isUnfinished, takeBlock)[0];
}
