import type { PredictedInstance } from '@oodseg/core';
import type { Evidence } from './evidence.js';
import { areaOf, stretchesOf, type Region } from './region.js';

/** The means of the maps over one object. */
export interface Means extends Pick<PredictedInstance, 'entropy' | 'strength' | 'distance'> {
  readonly outlierScore: number;
}

/** For each region: the sums of score, entropy, strength and known depth, and the pixels of the last. */
const SUMS = 5;

function addStretches(
  sums: Float64Array,
  stretches: Int32Array,
  { outlier, entropy, strength, depth }: Evidence,
): void {
  // In one loop, the four maps wait for memory together. A missing one reads the scores again.
  const scores = outlier.data;
  const entropies = (entropy ?? outlier).data;
  const strengths = (strength ?? outlier).data;
  const depths = (depth ?? outlier).data;
  for (let stretch = 0; stretch < stretches.length; stretch += 3) {
    let scoreSum = 0;
    let entropySum = 0;
    let strengthSum = 0;
    let depthSum = 0;
    let measured = 0;
    for (let at = stretches[stretch], end = stretches[stretch + 1]; at < end; at++) {
      scoreSum += scores[at];
      entropySum += entropies[at];
      strengthSum += strengths[at];
      if (!(depths[at] > 0)) continue;
      depthSum += depths[at];
      measured++;
    }
    const first = SUMS * stretches[stretch + 2];
    sums[first] += scoreSum;
    sums[first + 1] += entropySum;
    sums[first + 2] += strengthSum;
    sums[first + 3] += depthSum;
    sums[first + 4] += measured;
  }
}

/** Of the maps that there are. `distance` is over the pixels whose depth is known, if any is. */
export function meansOver(regions: readonly Region[], evidence: Evidence): Means[] {
  const sums = new Float64Array(SUMS * regions.length);
  addStretches(sums, stretchesOf(regions, evidence.outlier), evidence);
  return regions.map((region, index) => {
    const [score, entropy, strength, depth, measured] = sums.subarray(SUMS * index);
    const area = areaOf(region);
    return {
      // Rounded as the map is, so that it compares equal to a threshold taken from such scores.
      outlierScore: Math.fround(score / area),
      ...(evidence.entropy && { entropy: entropy / area }),
      ...(evidence.strength && { strength: strength / area }),
      ...(evidence.depth && measured > 0 && { distance: depth / measured }),
    };
  });
}
