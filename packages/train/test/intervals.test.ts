import { OUTLIER_LABEL, Random } from '@oodseg/core';
import { generateScene } from '@oodseg/datasets';
import { bootstrapRanking, PixelRanking, type Interval } from '@oodseg/metrics';
import { expect, it } from 'vitest';
import { perturbedScores } from '#testing/perturbed';
import {
  coarseRanking,
  groupImages,
  intervalsOf,
  samplingStride,
} from '../src/evaluation/intervals.js';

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

it('places intervals around the figures of all pixels, which coarse rankings miss', () => {
  const size = { width: 2 ** 14, height: 1 };
  const labels = { ...size, data: new Uint8Array(size.width).fill(OUTLIER_LABEL, 2 ** 13) };
  const images = Array.from({ length: 150 }, (_, seed) => {
    const random = new Random(seed);
    const data = Float32Array.from(labels.data, (label) => random.normal() + (label ? 2 : 0));
    return { labels, scores: { ...size, data } };
  });
  const ranking = images
    .reduce((all, { scores }) => all.update(scores, labels), new PixelRanking())
    .compute();
  const groups = images.map((image) => ({ coarseRanking: coarseRanking(image, 1, new Random(0)) }));
  const rules = { track: 'anomaly', falseAlarmRate: 0.05 } as const;

  const plain = intervalsOf(groups, { ...rules, ranking: undefined }, 200);
  const offCentre = ({ low, high }: Interval, figure: number): number =>
    Math.abs((low + high) / 2 - figure) / (high - low);
  expect(offCentre(plain.ap!, ranking.ap)).toBeGreaterThan(0.25);
  const placed = intervalsOf(groups, { ...rules, ranking }, 200);
  for (const key of ['ap', 'auroc', 'fpr95'] as const) {
    const { low, high } = placed[key]!;
    expect(high - low).toBeCloseTo(plain[key]!.high - plain[key]!.low, 12);
    expect(offCentre({ low, high }, ranking[key]), key).toBeLessThan(0.1);
  }
});
