import {
  isPointwise,
  sizeOf,
  topologicalOrder,
  usersOf,
  type Graph,
  type Node,
} from '../../graph/index.js';
import type { ChannelRanges, Int8Ranges } from '../../runtime.js';
import { gridFor, type Grid } from './levels.js';
import { feeding, isWeighted, patternOf, type Pattern } from './patterns.js';
import { tensorNames } from './ranges.js';
import { plainBlockMaps, separableConvolutions } from './separable.js';

/** Which parts of a network run on integers, and on what grids. */
export interface Plan {
  /** The maps that are computed as bytes, with how. */
  readonly patterns: ReadonlyMap<Node, Pattern>;
  /** Whether `x` is a matrix product to do on integers. */
  isIntegerProduct(x: Node): boolean;
  /** Whether `x` is a last convolution, and pointwise on a map that is computed as bytes. */
  readsBytesLast(x: Node): boolean;
  /** For any map that a pattern reads or gives. */
  rangesOf(x: Node): ChannelRanges;
  gridOf(x: Node): Grid;
}

/** A narrower map takes little arithmetic, and has no other channels to outvote one's errors. */
const FEWEST_CHANNELS = 32;

const operandsOf = (pattern: Pattern): readonly Node[] =>
  'inputs' in pattern ? pattern.inputs : [pattern.input];

/**
 * Convolutions run on bytes, and so does what lies between them. The last ones, whose errors no
 * later layer averages out, give float32. Any whose ranges are not known stays so, as does a first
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
  const isLastMix = (x: Node): boolean =>
    x.op === 'conv' && x.groups === 1 && isPointwise(x.inputs[1].shape, x) && !early.has(x);
  const beforeInner = feeding(graph, isInner);
  const isWanted = (x: Node): boolean => beforeInner.has(x) || (users.get(x) ?? []).some(isLastMix);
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
  const candidates = new Map<Node, Pattern>();
  for (const x of topologicalOrder(graph.outputs)) {
    const pattern = patternOf(x, isReadOnce);
    if (pattern && [x, ...operandsOf(pattern)].every(isMeasured)) candidates.set(x, pattern);
  }
  const plainBlocks = plainBlockMaps(candidates);
  for (const [x, pattern] of candidates) {
    const conv = pattern.kind === 'filter' && pattern.conv;
    const isBetween = isWanted(x) && operandsOf(pattern).some((one) => patterns.has(one));
    const suits = x.shape[3] >= FEWEST_CHANNELS && (conv ? isInner(conv) : isBetween);
    if (!suits && !plainBlocks.has(x)) continue;
    patterns.set(x, pattern);
    if (pattern.kind === 'sum') relate([x, ...pattern.inputs.map(sourceOf)]);
  }

  // The ways into bytes and out again take longer than one pointwise convolution saves.
  const joined = new Set([...patterns.values()].flatMap(operandsOf));
  for (const [x, pattern] of patterns) {
    if (pattern.kind !== 'filter' || !isPointwise(pattern.shape, pattern.window)) continue;
    if (!joined.has(x) && !patterns.has(pattern.input)) patterns.delete(x);
  }

  function rangesOf(x: Node): ChannelRanges {
    const known = ranges.get(names.get(x) ?? '');
    if (known) return known;
    throw new Error(`A ${x.op} has no ranges.`);
  }

  return {
    patterns,
    rangesOf,
    readsBytesLast: (x) => isLastMix(x) && patterns.has(x.inputs[0]),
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
