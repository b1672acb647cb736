import { broadcast, mul, reshape, sameShape, sizeOf, type Node } from '../graph/index.js';
import { CONTRIB_DOMAIN as domain } from './model-builder.js';
import { native } from './native.js';

/** With shorter rows, it spends more on starting each than it saves. */
const SHORTEST_ROW = 32;

function isScaling(x: Node): boolean {
  return x.op === 'binary' && x.fn === 'mul' && sizeOf(x.inputs[1].shape) === 1;
}

/** y + x·factor. `GatedAdd` takes a factor for each row, and shares the rows out to threads. */
function gatedAdd(y: Node, x: Node, factor: Node): Node {
  const factors = broadcast(reshape(factor, []), y.shape.with(-1, 1));
  // It does not broadcast, and x may have owed its leading axes to the factor.
  return native({ domain, type: 'GatedAdd' }, [y, reshape(x, y.shape), factors], y.shape);
}

/** y ± x·scalar in one pass. An optimiser's update is mostly these. */
export function fuseMultiplyAdd(x: Node): Node | undefined {
  if (x.op !== 'binary' || x.dtype !== 'float32') return undefined;
  if (x.shape.length < 2 || x.shape[x.shape.length - 1] < SHORTEST_ROW) return undefined;
  if (!x.inputs.every(({ shape }) => sameShape(shape, x.shape))) return undefined;
  const [a, b] = x.inputs;
  if (x.fn === 'sub' && isScaling(b)) return gatedAdd(a, b.inputs[0], mul(b.inputs[1], -1));
  if (x.fn !== 'add') return undefined;
  if (isScaling(b)) return gatedAdd(a, b.inputs[0], b.inputs[1]);
  return isScaling(a) ? gatedAdd(b, a.inputs[0], a.inputs[1]) : undefined;
}
