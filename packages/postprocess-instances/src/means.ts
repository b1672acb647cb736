import type { PredictedInstance } from '@oodseg/core';
import type { Evidence } from './evidence.js';
import { areaOf, type Region } from './region.js';

/** The means of the maps over one object. */
export interface Means extends Pick<PredictedInstance, 'entropy' | 'strength' | 'distance'> {
  readonly outlierScore: number;
}

/** Of the maps that there are. `distance` is over the pixels whose depth is known, if any is. */
export function meansOver(region: Region, { outlier, entropy, strength, depth }: Evidence): Means {
  // In one loop, the four maps wait for memory together. A missing one reads the scores again.
  const scores = outlier.data;
  const entropies = (entropy ?? outlier).data;
  const strengths = (strength ?? outlier).data;
  const depths = (depth ?? outlier).data;
  let scoreSum = 0;
  let entropySum = 0;
  let strengthSum = 0;
  let depthSum = 0;
  let measured = 0;
  for (let span = 0; span < region.length; span += 2) {
    for (let at = region[span], end = region[span + 1]; at < end; at++) {
      scoreSum += scores[at];
      entropySum += entropies[at];
      strengthSum += strengths[at];
      if (!(depths[at] > 0)) continue;
      depthSum += depths[at];
      measured++;
    }
  }
  const area = areaOf(region);
  return {
    // Rounded as the map is, so that it compares equal to a threshold taken from such scores.
    outlierScore: Math.fround(scoreSum / area),
    ...(entropy && { entropy: entropySum / area }),
    ...(strength && { strength: strengthSum / area }),
    ...(depth && measured > 0 && { distance: depthSum / measured }),
  };
}
