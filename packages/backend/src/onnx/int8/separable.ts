// Depthwise-separable blocks wait for memory more than for arithmetic, and have wide ranges. They
// gain from bytes only where no step between their convolutions needs floats.
import { isPointwise, type Node } from '../../graph/index.js';
import { isDepthwise } from '../depthwise.js';
import { isSum, type Filter, type Pattern } from './patterns.js';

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

/**
 * The maps of inverted residual blocks that have nothing but ReLUs between their convolutions, as the
 * first and largest ones of MobileNetV3. With a gate, only what comes before a stride is among them.
 */
export function plainBlockMaps(candidates: ReadonlyMap<Node, Pattern>): Set<Node> {
  const filterOf = (x: Node): Filter | undefined => {
    const pattern = candidates.get(x);
    return pattern?.kind === 'filter' && pattern.conv ? pattern : undefined;
  };
  const isMixing = ({ shape, window }: Filter): boolean => isPointwise(shape, window);
  /** If `x` is a depthwise convolution of an expanded map, both maps. */
  function expandedMaps(x: Node): Node[] {
    const spatial = filterOf(x);
    if (!spatial || !isDepthwise(spatial.shape, spatial.window.groups)) return [];
    const expansion = filterOf(spatial.input);
    const expands = expansion && isMixing(expansion) && expansion.shape[3] > expansion.shape[2];
    return expands ? [spatial.input, x] : [];
  }

  const maps = new Set<Node>();
  for (const x of candidates.keys()) {
    const filter = filterOf(x);
    const [last, isStrided] = [filter && isMixing(filter), filter?.window.strides[0] !== 1];
    const before = filter && (last || isStrided) ? expandedMaps(last ? filter.input : x) : [];
    if (before.length > 0 || (isSum(x) && x.inputs.every((term) => maps.has(term))))
      for (const map of [...before, x]) maps.add(map);
  }
  return maps;
}
