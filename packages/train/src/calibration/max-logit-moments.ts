import { OUTLIER_LABEL } from '@oodseg/core';
import type { CreateGatherer } from './gatherer.js';

/** A class that is predicted on fewer pixels than this takes the moments of all pixels. */
const LEAST_PIXELS = 100;
/** Below this, a deviation is only rounding. */
const LEAST_DEVIATION = 1e-4;

function momentsOf(count: number, sum: number, squares: number): [number, number] {
  const mean = sum / count;
  return [mean, Math.sqrt(Math.max(squares / count - mean ** 2, 0))];
}

/** The `means` and `deviations` of max s over the inlier pixels predicted as each class. */
export const maxLogitMoments: CreateGatherer = (classCount) => {
  const [counts, sums, squares] = [0, 1, 2].map(() => new Float64Array(classCount));
  return {
    add({ labels, classes, maxLogitScore }) {
      for (let at = 0; at < labels.data.length; at++) {
        if (labels.data[at] >= OUTLIER_LABEL) continue;
        const label = classes.data[at];
        const maxLogit = -maxLogitScore.data[at];
        counts[label]++;
        sums[label] += maxLogit;
        squares[label] += maxLogit * maxLogit;
      }
    },
    compute() {
      const total = (values: Float64Array): number => values.reduce((a, b) => a + b);
      const [mean, deviation] = momentsOf(total(counts), total(sums), total(squares));
      const moments = Array.from(counts, (count, label) => {
        const own = momentsOf(count, sums[label], squares[label]);
        if (count >= LEAST_PIXELS && own[1] >= LEAST_DEVIATION) return own;
        return [mean, Math.max(deviation, LEAST_DEVIATION)];
      });
      const [means, deviations] = [0, 1].map((part) => ({
        shape: [classCount],
        data: Float32Array.from(moments, (pair) => pair[part]),
      }));
      return { means, deviations };
    },
  };
};
