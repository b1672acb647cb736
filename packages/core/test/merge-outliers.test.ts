import { expect, test } from 'vitest';
import { mergeOutliers, OUTLIER_LABEL } from '../src/index.js';

test('merging marks what is strictly above the threshold, in a copy', () => {
  const classes = { width: 3, height: 1, data: Uint8Array.of(4, 5, 6) };
  const scores = { width: 3, height: 1, data: Float32Array.of(0.2, 0.5, 0.51) };
  expect([...mergeOutliers(classes, scores).data]).toEqual([4, 5, OUTLIER_LABEL]);
  expect([...mergeOutliers(classes, scores, 0.3).data]).toEqual([4, OUTLIER_LABEL, OUTLIER_LABEL]);
  expect([...classes.data]).toEqual([4, 5, 6]);
  expect(() => mergeOutliers(classes, { ...scores, width: 1, height: 3 })).toThrow(/3×1.*1×3/);
});
