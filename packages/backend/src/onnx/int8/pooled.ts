import { sameShape, sizeOf, varyingNodes, type Graph, type Node } from '../../graph/index.js';
import { gatingOf } from '../activations.js';

/** As many as the finest level of a pyramid has. */
const MOST_ROWS = 8;

function poolsRegions(x: Node): boolean {
  if (x.op === 'reduce') return sameShape(x.axes, [1, 2]);
  const shrinks = x.op === 'resample' && !x.bilinear && sizeOf(x.shape) < sizeOf(x.inputs[0].shape);
  return shrinks && x.shape[1] <= MOST_ROWS;
}

/**
 * The maps that hold means over large parts of an image, as a pyramid's levels do, until a
 * convolution mixes them with others. A photo gives only a few samples of them, so their ranges say
 * little about a scene of another kind.
 */
export function pooledMaps(graph: Graph): Set<Node> {
  const varying = varyingNodes(graph);
  const [wholly, partly] = [new Set<Node>(), new Set<Node>()];
  for (const x of varying) {
    const operands = x.inputs.filter((one) => varying.has(one));
    const isOfPooled = operands.length > 0 && operands.every((one) => wholly.has(one));
    if (isOfPooled || poolsRegions(x)) wholly.add(x);
    const passesOn = x.op !== 'conv' && !gatingOf(x) && operands.some((one) => partly.has(one));
    if (passesOn || wholly.has(x)) partly.add(x);
  }
  return partly;
}
