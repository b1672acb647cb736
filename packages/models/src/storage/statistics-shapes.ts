import { allFinite } from '@oodseg/core';
import type { Statistics } from '../prediction/calibration.js';

/** The arrays of each score. A letter is one length wherever it stands, and C counts the classes. */
const SHAPES: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  'standardised-max-logit': { means: 'C', deviations: 'C' },
  mahalanobis: { means: 'KF', whitening: 'FF' },
  knn: { bank: 'NF' },
};

/** Whether `score` can use `statistics`. The score itself checks F against the model's features. */
export function suitsScore(score: string, statistics: Statistics, classCount: number): boolean {
  const lengths: Record<string, number> = { C: classCount };
  return Object.entries(SHAPES[score] ?? {}).every(([name, letters]) => {
    if (!(name in statistics)) return false;
    const { shape, data } = statistics[name];
    const fits = (length: number, axis: number): boolean =>
      length > 0 && (lengths[letters[axis]] ??= length) === length;
    return shape.length === letters.length && shape.every(fits) && allFinite(data);
  });
}
