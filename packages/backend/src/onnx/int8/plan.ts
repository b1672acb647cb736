import {
  isPointwise,
  sizeOf,
  topologicalOrder,
  usersOf,
  type Graph,
  type Node,
} from '../../graph/index.js';
import type { ChannelRanges, Int8Ranges } from '../../runtime.js';
import { isDepthwise } from '../depthwise.js';
import { gridFor, type Grid } from './levels.js';
import { feeding, isSum, isWeighted, patternOf, type Pattern } from './patterns.js';
import { tensorNames } from './ranges.js';

/** Which parts of a network run on integers, and on what grids. */
export interface Plan {
  /** The maps that are computed as bytes, with how. */
  readonly patterns: ReadonlyMap<Node, Pattern>;
  /** Whether `x` is a matrix product to do on integers. */
  isIntegerProduct(x: Node): boolean;
  /** For any map that a pattern reads or gives. */
  rangesOf(x: Node): ChannelRanges;
  gridOf(x: Node): Grid;
}

/** A narrower map takes little arithmetic, and has no other channels to outvote one's errors. */
const FEWEST_CHANNELS = 32;

const operandsOf = (pattern: Pattern): readonly Node[] =>
  'inputs' in pattern ? pattern.inputs : [pattern.input];

/**
 * Depthwise convolutions, and the pointwise ones of their blocks. They wait for memory, so bytes save
 * them little time, and their ranges are so wide that bytes cost much accuracy.
 */
function separableConvolutions(users: ReadonlyMap<Node, readonly Node[]>): Set<Node> {
  const found = new Set<Node>();
  const depthwise = [...users.keys()].filter(
    (x) => x.op === 'conv' && isDepthwise(x.inputs[1].shape, x.groups),
  );
  for (const next of [(x: Node) => x.inputs, (x: Node) => users.get(x) ?? []]) {
    const reached = new Set(depthwise.flatMap(next));
    for (const x of reached) {
      if (x.op === 'conv' && isPointwise(x.inputs[1].shape, x)) found.add(x);
      if (x.op !== 'conv' && !isSum(x)) next(x).forEach((one) => reached.add(one));
    }
  }
  return new Set([...depthwise, ...found]);
}

/**
 * Convolutions run on bytes, and so does what lies between them. The last ones, whose errors no
 * later layer averages out, stay in float32, as does any whose ranges are not known. So does a first
 * matrix product, such as that of a transformer's patches: all later layers magnify its errors.
 */
export function planInt8(graph: Graph, ranges: Int8Ranges): Plan {
  const users = usersOf(graph);
  const isReadOnce = (x: Node): boolean => users.get(x)?.length === 1 && !graph.outputs.includes(x);
  const names = tensorNames(graph);
  const isMeasured = (x: Node): boolean => ranges.has(names.get(x) ?? '');
  const early = feeding(graph, (x) => x.op === 'conv');
  const separable = separableConvolutions(users);
  const isInner = (x: Node): boolean =>
    x.op === 'conv' &&
    isWeighted(x) &&
    early.has(x) &&
    !separable.has(x) &&
    sizeOf(x.shape) > x.shape[3];
  const beforeInner = feeding(graph, isInner);
  const later = new Set<Node>();
  for (const x of users.keys()) {
    if (x.inputs.some((operand) => later.has(operand) || isWeighted(operand))) later.add(x);
  }

  const patterns = new Map<Node, Pattern>();
  const families = new Map<Node, ReadonlySet<Node>>();
  const familyOf = (x: Node): Node[] => [...(families.get(x) ?? [x])];
  function relate(members: readonly Node[]): void {
    const family = new Set(members.flatMap(familyOf));
    for (const member of family) families.set(member, family);
  }
  /** The map whose grid `x` keeps. */
  function sourceOf(x: Node): Node {
    const pattern = patterns.get(x);
    return pattern?.kind === 'maxPool' ? sourceOf(pattern.input) : x;
  }
  for (const x of topologicalOrder(graph.outputs)) {
    const pattern = patternOf(x, isReadOnce);
    if (!pattern || x.shape[3] < FEWEST_CHANNELS) continue;
    if (![x, ...operandsOf(pattern)].every(isMeasured)) continue;
    const conv = pattern.kind === 'filter' && pattern.conv;
    const isBetween = beforeInner.has(x) && operandsOf(pattern).some((one) => patterns.has(one));
    if (!(conv ? isInner(conv) : isBetween)) continue;
    patterns.set(x, pattern);
    if (pattern.kind === 'sum') relate([x, ...pattern.inputs.map(sourceOf)]);
  }

  function rangesOf(x: Node): ChannelRanges {
    const known = ranges.get(names.get(x) ?? '');
    if (known) return known;
    throw new Error(`A ${x.op} has no ranges.`);
  }

  return {
    patterns,
    rangesOf,
    isIntegerProduct: (x) =>
      x.op === 'matmul' &&
      x.shape.length === 2 &&
      !(x.transposeA || x.transposeB) &&
      names.has(x) &&
      early.has(x) &&
      later.has(x) &&
      isWeighted(x),
    gridOf: (x) => gridFor(rangesOf(x), familyOf(sourceOf(x)).map(rangesOf)),
  };
}
