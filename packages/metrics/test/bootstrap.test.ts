import { Random } from '@oodseg/core';
import { describe, expect, it } from 'vitest';
import { bootstrap, bootstrapRanking, PixelRanking } from '../src/index.js';
import { drawImage, SCORE_CASES, sortedFigures } from './score-cases.js';
import { expectClose } from './support.js';

const meanOf = (values: number[]) => ({ mean: values.reduce((a, b) => a + b) / values.length });

describe('bootstrap', () => {
  it('gives the normal interval of a mean', () => {
    const values = Array.from({ length: 400 }, (_, at) => (at % 2 ? 1 : -1));
    const { mean } = bootstrap(values, meanOf, { random: new Random(1), repeats: 2000 });
    expectClose(mean, { low: -1.96 / 20, high: 1.96 / 20 }, 0.008);
  });

  it('leaves out the draws in which a figure is undefined', () => {
    const statistic = ([first]: number[]) => ({ some: first || NaN, none: NaN });
    expectClose(bootstrap([0, 3], statistic, { random: new Random(1) }), {
      some: { low: 3, high: 3 },
      none: { low: NaN, high: NaN },
    });
  });

  it('refuses a level in per cent, and no repeats', () => {
    expect(() => bootstrap([1], meanOf, { random: new Random(1), level: 95 })).toThrow(
      /level is 95/,
    );
    expect(() => bootstrap([1], meanOf, { random: new Random(1), repeats: 0 })).toThrow(
      /repeats is 0/,
    );
  });
});

it.each([
  { name: 'signed zeros and ties', tolerance: 1e-9 },
  { name: 'rising', tolerance: 0.005 },
])('bootstrapRanking matches sorting the pixels of each draw: $name', ({ name, tolerance }) => {
  const random = new Random(name);
  const images = Array.from({ length: 8 }, (_, at) =>
    drawImage(SCORE_CASES[name], { random, pixels: 4000, share: 0.1, progress: at / 40 }),
  );
  const rankings = images.map((image) => new PixelRanking({ capacity: 1024 }).update(...image));
  const options = () => ({ random: new Random(2), repeats: 40, level: 0.9 });
  expectClose(
    bootstrapRanking(rankings, options()),
    bootstrap(images, sortedFigures, options()),
    tolerance,
  );
});
