import { expect, test } from 'vitest';
import { markOutliers, mergeOutliers, OUTLIER_LABEL } from '../src/index.js';

test('merging marks what is strictly above the threshold, in a copy', () => {
  const classes = { width: 3, height: 1, data: Uint8Array.of(4, 5, 6) };
  const scores = { width: 3, height: 1, data: Float32Array.of(0.2, 0.5, 0.51) };
  expect([...mergeOutliers(classes, scores).data]).toEqual([4, 5, OUTLIER_LABEL]);
  expect([...mergeOutliers(classes, scores, 0.3).data]).toEqual([4, OUTLIER_LABEL, OUTLIER_LABEL]);
  expect([...classes.data]).toEqual([4, 5, 6]);
  expect(() => mergeOutliers(classes, { ...scores, width: 1, height: 3 })).toThrow(/3×1.*1×3/);
});

test.each([0.1, -0.1, 0.7, Math.fround(0.1), 0, -1e-60, 1e60, -1e60, Infinity, -Infinity])(
  'a threshold of %d is compared in full precision',
  (threshold) => {
    const some = [0.1, -0.1, 0.7, 0, -0, 1e-45, -1e-45, 3e38, Infinity, -Infinity, NaN];
    const size = { width: 5003, height: 1 };
    const scores = { ...size, data: new Float32Array(5003).map((_, at) => some[at % some.length]) };
    const classes = { ...size, data: new Uint8Array(5003).fill(3) };
    expect(markOutliers(classes, scores, threshold)).toEqual({ hasNaN: true });
    const expected = Uint8Array.from(scores.data, (score) =>
      score > threshold ? OUTLIER_LABEL : 3,
    );
    expect(Buffer.compare(classes.data, expected)).toBe(0);
    const sound = { width: 1, height: 1, data: Float32Array.of(0) };
    const label = { ...sound, data: Uint8Array.of(0) };
    expect(markOutliers(label, sound, threshold)).toEqual({ hasNaN: false });
  },
);
