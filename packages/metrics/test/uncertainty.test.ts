import { Random } from '@oodseg/core';
import { describe, expect, it } from 'vitest';
import { PixelCalibration, PixelUncertainty } from '../src/index.js';
import { accumulate, expectClose, labelRow, scoreRow } from './support.js';

interface Pixel {
  value: number;
  truth: number;
  predicted: number;
}

function randomImages(): Pixel[][] {
  const random = new Random('uncertainty');
  return Array.from({ length: 4 }, () =>
    Array.from({ length: 500 }, () => {
      const value = Math.fround(random.chance(0.2) ? random.integer(21) / 20 : random.uniform());
      const truth = random.pick([0, 1, 2, 254, 255]);
      return { value, truth, predicted: random.chance(Math.abs(value - 0.4) + 0.3) ? truth : 3 };
    }),
  );
}

function mapsOf(pixels: Pixel[]) {
  const column = (field: keyof Pixel): number[] => pixels.map((pixel) => pixel[field]);
  return [
    scoreRow(...column('value')),
    labelRow(...column('truth')),
    labelRow(...column('predicted')),
  ] as const;
}

const images = randomImages();
const counted = images.flat().filter(({ truth }) => truth < 254);
const isRight = ({ truth, predicted }: Pixel): boolean => truth === predicted;
const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;

describe('PixelCalibration', () => {
  it('matches a worked example, with 0 in the first bin and 1 in the last', () => {
    const { ece, bins } = new PixelCalibration()
      .update(scoreRow(0, 0.75, 0.75, 1, 0.5), labelRow(0, 0, 0, 0, 255), labelRow(1, 0, 1, 0, 0))
      .compute();
    expect(ece).toBeCloseTo((2 / 4) * 0.25, 12);
    expect([0, 11, 14].map((bin) => bins[bin].count)).toEqual([1, 2, 1]);
  });

  it('matches the definition, bin by bin', () => {
    const gaps = Array.from({ length: 15 }, (_, bin) => {
      const inside = counted.filter(
        ({ value }) => (bin === 0 || value > bin / 15) && value <= (bin + 1) / 15,
      );
      return (
        inside.length * Math.abs(mean(inside.map((pixel) => Number(isRight(pixel)) - pixel.value)))
      );
    });
    const { ece } = accumulate(
      PixelCalibration,
      () => new PixelCalibration(),
      images,
      (metric, image) => metric.update(...mapsOf(image)),
    );
    expectClose(ece, (15 * mean(gaps)) / counted.length);
  });

  it.each([NaN, 1.5, -0.1])('refuses a confidence of %d', (value) => {
    const update = (): unknown =>
      new PixelCalibration().update(scoreRow(value), labelRow(0), labelRow(0), 'c');
    expect(update).toThrow(/^c: the confidence at x = 0, y = 0 is/);
  });
});

describe('PixelUncertainty', () => {
  const scores = () =>
    accumulate(
      PixelUncertainty,
      () => new PixelUncertainty(),
      images,
      (metric, image) => metric.update(...mapsOf(image)),
    );

  it('matches the rates counted at each threshold', () => {
    const area = (rate: (certain: (pixel: Pixel) => boolean) => boolean[]): number => {
      const curve = Array.from({ length: 101 }, (_, t) =>
        mean(rate(({ value }) => value <= t / 100).map(Number)),
      );
      return mean(curve.slice(1).map((height, at) => (height + curve[at]) / 2));
    };
    const { accurateGivenCertain, uncertainGivenInaccurate, avu } = scores();
    expectClose(
      accurateGivenCertain,
      area((certain) => counted.filter(certain).map(isRight)),
    );
    expectClose(
      uncertainGivenInaccurate,
      area((certain) => counted.filter((p) => !isRight(p)).map((p) => !certain(p))),
    );
    expectClose(
      avu,
      area((certain) => counted.map((pixel) => certain(pixel) === isRight(pixel))),
    );
  });

  it('matches the Wasserstein distance taken over quantiles', () => {
    const [right, wrong] = [true, false].map((wanted) =>
      Float64Array.from(
        counted.filter((pixel) => isRight(pixel) === wanted),
        ({ value }) => value,
      ).sort(),
    );
    const gaps = Array.from({ length: right.length * wrong.length }, (_, at) =>
      Math.abs(right[Math.floor(at / wrong.length)] - wrong[Math.floor(at / right.length)]),
    );
    expectClose(scores().separation, mean(gaps), 1e-6);
  });

  it('is undefined before any pixel', () => {
    expectClose(new PixelUncertainty().compute(), {
      avu: NaN,
      accurateGivenCertain: NaN,
      separation: NaN,
    });
  });
});
