import { sizeOf, topologicalOrder, usersOf, type Graph, type Node } from '../../graph/index.js';
import type { Int8Ranges } from '../../runtime.js';
import { gridFor, type Grid } from './levels.js';
import { feeding, isWeighted, patternOf, type Pattern } from './patterns.js';
import { tensorNames } from './ranges.js';

/** Which parts of a network run on integers, and on what grids. */
export interface Plan {
  /** The maps that are computed as bytes, with how. */
  readonly patterns: ReadonlyMap<Node, Pattern>;
  /** Whether `x` is a matrix product to do on integers. */
  isIntegerProduct(x: Node): boolean;
  /** For any map that a pattern reads or gives. */
  gridOf(x: Node, mustBeEven?: boolean): Grid;
}

/** Below this, x · σ(x) is nearly 0, so lower values need no levels. */
const SIGMOID_SHUT = -8;

const operandsOf = (pattern: Pattern): readonly Node[] =>
  'inputs' in pattern ? pattern.inputs : [pattern.input];

/**
 * Convolutions run on bytes, and so does what lies between them. The last ones, whose errors no
 * later layer averages out, stay in float32, as does any whose ranges are not known.
 */
export function planInt8(graph: Graph, ranges: Int8Ranges): Plan {
  const users = usersOf(graph);
  const isReadOnce = (x: Node): boolean => users.get(x)?.length === 1 && !graph.outputs.includes(x);
  const names = tensorNames(graph);
  const rangesOf = (x: Node): ReturnType<Int8Ranges['get']> => ranges.get(names.get(x) ?? '');
  const early = feeding(graph, (x) => x.op === 'conv');
  const isInner = (x: Node): boolean =>
    x.op === 'conv' && isWeighted(x) && early.has(x) && sizeOf(x.shape) > x.shape[3];
  const beforeInner = feeding(graph, isInner);

  const patterns = new Map<Node, Pattern>();
  const even = new Set<Node>();
  const floors = new Map<Node, number>();
  function makeEven(x: Node): void {
    const source = patterns.get(x);
    even.add(x);
    if (source?.kind === 'maxPool' || source?.kind === 'gated') makeEven(source.input);
  }
  for (const x of topologicalOrder(graph.outputs)) {
    const pattern = patternOf(x, isReadOnce);
    if (!pattern || ![x, ...operandsOf(pattern)].every(rangesOf)) continue;
    const conv = pattern.kind === 'filter' && pattern.conv;
    const isBetween = beforeInner.has(x) && operandsOf(pattern).some((one) => patterns.has(one));
    if (!(conv ? isInner(conv) : isBetween)) continue;
    patterns.set(x, pattern);
    if (pattern.kind === 'sum') [x, ...pattern.inputs].forEach(makeEven);
    if (pattern.kind !== 'gated') continue;
    const { input, gate } = pattern;
    if (gate.inputs[0] !== input || users.get(input)?.length !== 2) continue;
    if (gate.op !== 'ramp') floors.set(input, SIGMOID_SHUT);
    else if (gate.slope > 0) floors.set(input, Math.min(0, -gate.offset / gate.slope));
  }

  return {
    patterns,
    isIntegerProduct: (x) =>
      x.op === 'matmul' &&
      x.shape.length === 2 &&
      !(x.transposeA || x.transposeB) &&
      names.has(x) &&
      early.has(x) &&
      isWeighted(x),
    gridOf(x, mustBeEven = even.has(x)) {
      const known = rangesOf(x);
      if (!known) throw new Error(`A ${x.op} has no ranges.`);
      const floor = floors.get(x) ?? -Infinity;
      return gridFor({ ...known, low: known.low.map((low) => Math.max(low, floor)) }, mustBeEven);
    },
  };
}
