import { expect, it } from 'vitest';
import { ComponentMetrics } from '../src/index.js';
import { accumulate, anomalyRow, expectClose, repeated, scoreRow } from './support.js';

function obstacleTrack(scores: number[], labels: number[], threshold = 0.5) {
  return accumulate(
    ComponentMetrics,
    () => new ComponentMetrics(threshold),
    [0],
    (metric) => metric.update(scoreRow(...scores), anomalyRow(...labels)),
  ).obstacle;
}

it('does not hold one true component against another under the same prediction', () => {
  const scores = obstacleTrack(repeated([1, 100]), repeated([1, 60], [0, 20], [1, 20]));
  // The large one is found at all 11 overlaps, the small one at the 6 up to 0.5.
  expectClose(scores, { siou: (60 / 80 + 20 / 40) / 2, ppv: 0.8, meanF1: (6 + 5 * (2 / 3)) / 11 });
});

it('drops small predictions, and turns small true components into void', () => {
  const scores = obstacleTrack(
    repeated([1, 49], [0, 1], [1, 50]),
    repeated([1, 49], [0, 2], [1, 9], [0, 1], [1, 39]),
  );
  expectClose(scores, {
    trueComponents: 2,
    predictedComponents: 1,
    siou: 39 / 41 / 2,
    ppv: 39 / 41,
  });
});

it('gives a miss and F1 0 when nothing passes the threshold, and no F1 without objects', () => {
  const low = repeated([0.1, 600]);
  const missed = obstacleTrack(low, repeated([1, 500], [0, 100]));
  expectClose(missed, { meanF1: 0, siou: 0, ppv: NaN, predictedComponents: 0 });
  expect(missed.byOverlap.map(({ falseNegatives }) => falseNegatives)).toEqual(repeated([1, 11]));
  expectClose(obstacleTrack(low, repeated([0, 600])), { meanF1: NaN, siou: NaN });
});

it('compares in float32, and keeps an infinite threshold through JSON', () => {
  expect(obstacleTrack(repeated([0.1, 60]), repeated([1, 60]), 0.1).predictedComponents).toBe(0);
  expect(obstacleTrack(repeated([-5, 60]), repeated([1, 60]), -Infinity).meanF1).toBe(1);
});

it('refuses NaN, and shards with different thresholds', () => {
  expect(() => new ComponentMetrics(NaN)).toThrow(/threshold is NaN/);
  expect(() => new ComponentMetrics(0).update(scoreRow(NaN), anomalyRow(0), 'b')).toThrow(
    /^b: .*NaN/,
  );
  expect(() => new ComponentMetrics(0).merge(new ComponentMetrics(1))).toThrow(/threshold/);
});
