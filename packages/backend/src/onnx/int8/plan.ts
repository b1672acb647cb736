import {
  fedBy,
  feeding,
  isPointwise,
  sizeOf,
  usersOf,
  type Graph,
  type Node,
} from '../../graph/index.js';
import type { ChannelRanges, Int8Ranges } from '../../runtime.js';
import { fittedGrid, gridFor, swishInputGrid } from './grids.js';
import type { Grid } from './levels.js';
import { findPatterns, isMix, isWeighted, operandsOf, type Pattern } from './patterns.js';
import { pooledMaps } from './pooled.js';
import { tensorNames } from './ranges.js';
import { blockMaps, separableConvolutions } from './separable.js';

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

/** A narrower convolution takes little arithmetic, and has no other channels to outvote one's errors. */
const FEWEST_CHANNELS = 32;

/** The first blocks are those whose maps are at most this many times narrower than the widest. */
const EARLY_STRIDE = 4;

/**
 * Convolutions run on bytes, and so does what lies between them. The last ones, whose errors no
 * later layer averages out, give float32. Any whose ranges are not known stays so, as does a first
 * matrix product, such as that of a transformer's patches: all later layers magnify its errors.
 */
export function planInt8(graph: Graph, ranges: Int8Ranges): Plan {
  const users = usersOf(graph);
  const names = tensorNames(graph);
  const pooled = pooledMaps(graph);
  const beforeConv = feeding(graph, (x) => x.op === 'conv');
  const separable = separableConvolutions(users);
  const isInner = (x: Node): boolean =>
    x.op === 'conv' &&
    isWeighted(x) &&
    beforeConv.has(x) &&
    !separable.has(x) &&
    sizeOf(x.shape) > x.shape[3];
  const isLastMix = (x: Node): boolean =>
    x.op === 'conv' && x.groups === 1 && isPointwise(x.inputs[1].shape, x) && !beforeConv.has(x);
  const beforeInner = feeding(graph, isInner);
  const isWanted = (x: Node): boolean => beforeInner.has(x) || (users.get(x) ?? []).some(isLastMix);
  const afterWeights = fedBy(graph, isWeighted);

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
  const candidates = findPatterns(graph, (x) => ranges.has(names.get(x) ?? '') && !pooled.has(x));
  const blocks = blockMaps(candidates);
  for (const [x, pattern] of candidates) {
    const conv = pattern.kind === 'filter' && pattern.conv;
    const isBetween = isWanted(x) && operandsOf(pattern).some((one) => patterns.has(one));
    const suits = conv ? x.shape[3] >= FEWEST_CHANNELS && isInner(conv) : isBetween;
    if (!suits && !blocks.has(x)) continue;
    patterns.set(x, pattern);
    if (pattern.kind === 'sum') relate([x, ...pattern.inputs.map(sourceOf)]);
  }

  // The ways into bytes and out again take longer than one pointwise convolution saves.
  const joined = new Set([...patterns.values()].flatMap(operandsOf));
  for (const [x, pattern] of patterns) {
    const isAlone = !joined.has(x) && !operandsOf(pattern).some((one) => patterns.has(one));
    if (isAlone && isMix(pattern)) patterns.delete(x);
  }

  function rangesOf(x: Node): ChannelRanges {
    const known = ranges.get(names.get(x) ?? '');
    if (known) return known;
    throw new Error(`A ${x.op} has no ranges.`);
  }

  const afterPooling = fedBy(graph, (x) => pooled.has(x));
  const widest = Math.max(...[...blocks].map(({ shape }) => shape[2]));
  // The first blocks' rounding does the most harm. Their pixels see only a few others, so each
  // photo gives many samples, and their ranges need no room.
  const isEarly = (map: Node): boolean =>
    blocks.has(map) && !afterPooling.has(map) && map.shape[2] * EARLY_STRIDE >= widest;
  function gridOf(x: Node): Grid {
    const readers = [...patterns].filter(([, pattern]) => operandsOf(pattern).includes(x));
    if (readers.some(([, { kind }]) => kind === 'hardSwish')) return swishInputGrid(rangesOf(x));
    const isEntry =
      !patterns.has(x) && readers.every(([map, pattern]) => isEarly(map) && isMix(pattern));
    if (isEntry) return fittedGrid(rangesOf(x));
    const family = familyOf(sourceOf(x));
    return gridFor(rangesOf(x), family.map(rangesOf), family.every(isEarly));
  }

  return {
    patterns,
    rangesOf,
    gridOf,
    readsBytesLast: (x) => isLastMix(x) && patterns.has(x.inputs[0]),
    isIntegerProduct: (x) =>
      x.op === 'matmul' &&
      x.shape.length === 2 &&
      !(x.transposeA || x.transposeB) &&
      names.has(x) &&
      beforeConv.has(x) &&
      afterWeights.has(x) &&
      isWeighted(x),
  };
}
