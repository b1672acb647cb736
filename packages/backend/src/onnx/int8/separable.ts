// Depthwise-separable blocks wait for memory more than for arithmetic, and have wide ranges. They
// gain from bytes only where no step between their convolutions needs floats.
import { isPointwise, type Node } from '../../graph/index.js';
import { isDepthwise } from '../depthwise.js';
import { isMix, isSum, type Filter, type Pattern } from './patterns.js';

type Users = ReadonlyMap<Node, readonly Node[]>;

/** Depthwise convolutions, and the pointwise ones of their blocks. */
export function separableConvolutions(users: Users): Set<Node> {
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

/** The maps of inverted residual blocks that have only patterns between their convolutions, as in MobileNetV3. */
export function blockMaps(candidates: ReadonlyMap<Node, Pattern>): Set<Node> {
  type Test = (filter: Filter) => boolean;
  const slides: Test = ({ shape, window }) => isDepthwise(shape, window.groups);
  const expands: Test = (filter) => isMix(filter) && filter.shape[3] > filter.shape[2];

  /** The maps from `x` back, through gates and through convolutions that pass `tests` in turn. */
  function chain(x: Node, tests: readonly Test[]): Node[] | undefined {
    if (tests.length === 0) return [];
    const pattern = candidates.get(x);
    const isGated = pattern?.kind === 'hardSwish' || (pattern?.kind === 'filter' && pattern.gate);
    const isNext = pattern?.kind === 'filter' && pattern.conv && tests[0](pattern);
    if (!isGated && !isNext) return undefined;
    return chain(pattern.input, tests.slice(isGated ? 0 : 1))?.concat(x);
  }

  const maps = new Set<Node>();
  for (const x of candidates.keys()) {
    const isResidual = isSum(x) && x.inputs.every((term) => maps.has(term));
    for (const map of isResidual ? [x] : (chain(x, [isMix, slides, expands]) ?? [])) maps.add(map);
  }
  return maps;
}
