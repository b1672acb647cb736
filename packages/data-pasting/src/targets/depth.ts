import type { Truth } from '@oodseg/core';
import { checkFits } from '../geometry.js';
import { flagTarget, type Targets } from './targets.js';
import { thingTable, type ThingOptions } from './things.js';

/**
 * The depth targets of a crop of H×W, which cover the pixels of objects only.
 *
 * - `depth` H×W: metres, and 0 where the loss is not to look: on stuff, crowds, void and outliers,
 *   and where depth is unknown. Without an instance map, every thing pixel counts as an object's.
 * - `hasDepth` [1]: whether any pixel is left.
 */
export function depthTargets(
  { labels, instances, depth }: Truth,
  { things }: ThingOptions,
): Targets {
  const metres = new Float32Array(labels.data.length);
  let hasDepth = false;
  if (depth) {
    checkFits('depth', depth, labels);
    if (instances) checkFits('instances', instances, labels);
    const [isThing, classes, ids, known] = [
      thingTable(things),
      labels.data,
      instances?.data,
      depth.data,
    ];
    for (let at = 0; at < metres.length; at++) {
      if (isThing[classes[at]] === 0 || ids?.[at] === 0) continue;
      if (!(known[at] > 0 && known[at] < Infinity)) continue;
      metres[at] = known[at];
      hasDepth = true;
    }
  }
  return {
    depth: { data: metres, shape: [labels.height, labels.width] },
    hasDepth: flagTarget(hasDepth),
  };
}
