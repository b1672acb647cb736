import { expect, test } from 'vitest';
import { Random } from '@oodseg/core';

const draws = <Value>(length: number, draw: (index: number) => Value): Value[] =>
  Array.from({ length }, (_, index) => draw(index));
const head = (random: Random): number[] => draws(4, () => random.uniform());
const mean = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;

/** Pearson's statistic for `values` being spread evenly over `kinds` outcomes. */
function chiSquare(values: (number | string)[], kinds: number): number {
  const counts = new Map<number | string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  const expected = values.length / kinds;
  return [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

// The 99.99th percentile of chi-square with 23 degrees of freedom.
const LIMIT_FOR_24 = 57.1;

test('a stream depends on its keys alone', () => {
  expect(head(new Random(1, 'a'))).toEqual(head(new Random(1, 'a')));
  const keys = [[1, 23], [12, 3], [23, 1], ['1', 23], [123], []];
  expect(new Set(keys.map((key) => new Random(...key).uniform())).size).toBe(keys.length);
});

test('a fork ignores how much its parent has drawn, and leaves it alone', () => {
  const [used, fresh] = [new Random(5), new Random(5)];
  const first = head(used);
  expect(head(used.fork('x'))).toEqual(head(fresh.fork('x')));
  expect(head(fresh)).toEqual(first);
});

test('integers are uniform along a stream, and across neighbouring seeds', () => {
  const random = new Random(1);
  const along = draws(12_000, () => random.integer(24));
  const across = draws(12_000, (seed) => new Random(seed).integer(24));
  expect([Math.min(...along), Math.max(...along)]).toEqual([0, 23]);
  expect(chiSquare(along, 24)).toBeLessThan(LIMIT_FOR_24);
  expect(chiSquare(across, 24)).toBeLessThan(LIMIT_FOR_24);
});

test('every permutation is equally likely', () => {
  const random = new Random(2);
  const orders = draws(12_000, () => random.permutation(4).join());
  expect(chiSquare(orders, 24)).toBeLessThan(LIMIT_FOR_24);
  expect([...random.permutation(100).sort()]).toEqual(draws(100, (index) => index));
});

test('uniform, normal, chance and pick follow their distributions', () => {
  const random = new Random(3);
  const normal = draws(20_000, () => random.normal(3, 2));
  expect(mean(normal)).toBeCloseTo(3, 1);
  expect(Math.sqrt(mean(normal.map((value) => (value - 3) ** 2)))).toBeCloseTo(2, 1);
  expect(mean(draws(20_000, () => random.uniform(-1, 2)))).toBeCloseTo(0.5, 1);
  expect(mean(draws(20_000, () => Number(random.chance(0.2))))).toBeCloseTo(0.2, 1);
  expect(new Set(draws(50, () => random.pick(['a', 'b', 'c']))).size).toBe(3);
});
