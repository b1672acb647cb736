import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random, resizedWinners, resizeScores } from '../src/index.js';

const sizeUpTo = (max: number) =>
  fc.record({ width: fc.integer({ min: 1, max }), height: fc.integer({ min: 1, max }) });

test('the winners are those of the resized logits, with regions or without', () => {
  const [classCounts, seeds] = [fc.constantFrom(1, 2, 11, 19, 255), fc.nat()];
  fc.assert(
    fc.property(sizeUpTo(14), sizeUpTo(50), classCounts, seeds, (from, to, classes, seed) => {
      const random = new Random(seed);
      const regionAt = (at: number): number => (seed + Math.floor((at % from.width) / 6)) % classes;
      const planes = Array.from({ length: classes }, (_, index) =>
        Float32Array.from(
          { length: from.width * from.height },
          (_, at) => random.uniform(-1, 1) + (regionAt(at) === index ? seed % 3 : 0),
        ),
      );
      const data = new Float32Array(classes * from.width * from.height);
      planes.forEach((plane, index) =>
        plane.forEach((logit, at) => {
          data[(Math.floor(at / from.width) * classes + index) * from.width + (at % from.width)] =
            logit;
        }),
      );
      const resized = planes.map((plane) => resizeScores({ ...from, data: plane }, to).data);
      const shortfalls = Array.from(
        resizedWinners({ ...from, classes, data }, to).data,
        (winner, at) => Math.max(...resized.map((plane) => plane[at])) - resized[winner][at],
      );
      expect(Math.max(...shortfalls)).toBeLessThan(1e-6);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('the first of equal classes wins', () => {
  const data = Float32Array.of(3, 0, 1, 1, 1, 1);
  const winners = resizedWinners(
    { width: 2, height: 1, classes: 3, data },
    { width: 8, height: 1 },
  );
  expect([...winners.data]).toEqual([0, 0, 0, 0, 0, 1, 1, 1]);
});
