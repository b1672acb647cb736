import { sizeOf, varyingNodes, type Graph, type Node } from '../../graph/index.js';
import { gatedMapOf } from '../activations.js';

const averagesRegions = (x: Node): boolean =>
  x.op === 'reduce' ||
  (x.op === 'resample' && !x.bilinear && sizeOf(x.shape) < sizeOf(x.inputs[0].shape));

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
    if (isOfPooled || averagesRegions(x)) wholly.add(x);
    const passesOn = x.op !== 'conv' && !gatedMapOf(x) && operands.some((one) => partly.has(one));
    if (passesOn || wholly.has(x)) partly.add(x);
  }
  return partly;
}
