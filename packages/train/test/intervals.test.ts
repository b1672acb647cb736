import { Random } from '@oodseg/core';
import { generateScene } from '@oodseg/datasets';
import { bootstrapRanking, PixelRanking } from '@oodseg/metrics';
import { expect, it } from 'vitest';
import { perturbedScores } from '#testing/perturbed';
import { coarseRanking, groupImages, samplingStride } from '../src/evaluation/intervals.js';

it.each([1, 200, 1001])('puts each of %i images in one of at most 200 groups', (count) => {
  const groups = groupImages(count);
  expect(groups).toHaveLength(Math.min(count, 200));
  expect(groups.flat().sort((a, b) => a - b)).toEqual([...new Array(count).keys()]);
});

it('gets nearly the same intervals from a sample of the pixels as from all', () => {
  const images = Array.from({ length: 12 }, (_, seed) => {
    const random = new Random(seed);
    const size = { width: 768, height: 384 };
    const { labels } = generateScene({ random, size, unknowns: true });
    return { labels, scores: perturbedScores(labels, random) };
  });
  const whole = images.map(({ scores, labels }) =>
    new PixelRanking({ capacity: 4096 }).update(scores, labels),
  );
  const pooled = whole.reduce((all, one) => all.merge(one), new PixelRanking());
  const stride = samplingStride(pooled.compute(), images.length);
  expect(stride).toBeGreaterThan(1);

  const sampled = images.map((image, seed) => coarseRanking(image, stride, new Random(seed)));
  const [expected, actual] = [whole, sampled].map((rankings) =>
    bootstrapRanking(rankings, { random: new Random(1), repeats: 200 }),
  );
  for (const key of ['ap', 'auroc', 'fpr95'] as const) {
    const tolerance = 0.15 * (expected[key].high - expected[key].low);
    for (const end of ['low', 'high'] as const) {
      expect(Math.abs(actual[key][end] - expected[key][end]), key).toBeLessThan(tolerance);
    }
  }
});
