import { InputError, Random, type LabelMap, type ScoreMap } from '@oodseg/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { PixelRanking, type RankingFigures, type RankingScores } from '../src/index.js';
import { drawImage, lateCrowd, SCORE_CASES, sortedFigures, type Draw } from './score-cases.js';
import { anomalyRow, expectClose, labelRow, row, scoreRow } from './support.js';

type Image = [ScoreMap, LabelMap];

function rank(images: readonly Image[], capacity?: number): PixelRanking {
  return images.reduce((all, image) => all.update(...image), new PixelRanking({ capacity }));
}

function rankOne(scores: number[], labels: number[]): RankingScores {
  return rank([[scoreRow(...scores), anomalyRow(...labels)]]).compute();
}

/** The true figures lie inside the stated bounds, and those are at most `widest`. */
function expectBounded(scores: RankingScores, truth: RankingFigures, widest = Infinity): void {
  for (const figure of ['ap', 'auroc', 'fpr95'] as const) {
    expectClose(scores[figure], truth[figure], scores.maxError[figure] + 1e-10, figure);
    expect(scores.maxError[figure], figure).toBeLessThanOrEqual(widest);
  }
}

describe('worked examples', () => {
  it('takes tied scores as one threshold', () => {
    expectClose(rankOne([0.9, 0.8, 0.8, 0.4, 0.4, 0.1], [1, 0, 1, 1, 0, 0]), {
      ap: 34 / 45,
      auroc: 7 / 9,
      fpr95: 2 / 3,
      bestF1: 0.75,
      curves: {
        thresholds: [0.9, 0.8, 0.4, 0.1].map(Math.fround),
        precision: [1, 2 / 3, 3 / 5, 1 / 2],
        recall: [1 / 3, 2 / 3, 1, 1],
        falsePositiveRate: [0, 1 / 3, 2 / 3, 1],
      },
    });
  });

  it.each([
    [[98, 98.5, 99, 99.5]],
    [[0.99996, 0.99997, 0.99998, 0.99999]],
    [[-Infinity, -1e-45, 0, Infinity]],
  ])('keeps the order of %j', (scores) =>
    expectClose(rankOne(scores, [0, 1, 0, 1]), { ap: 5 / 6, auroc: 0.75, fpr95: 0.5 }),
  );

  it('pools pixels over images, one of which has no outlier', () => {
    const scores = rank([
      [scoreRow(0.9, 0.8), anomalyRow(1, 0)],
      [scoreRow(0.3, 0.2), anomalyRow(1, 0)],
      [scoreRow(0.6, 0.1), anomalyRow(0, 0)],
    ]).compute();
    expectClose(scores, { ap: 0.75, positives: 2, negatives: 4 });
  });

  it.each([
    [0.95, 0.05],
    [-Infinity, 1e38],
  ])('counts void pixels that score %d and %d on neither side', (a, b) => {
    const scores = rankOne([a, 0.9, 0.7, 0.6, 0.4, 0.2, b], [255, 1, 0, 0, 1, 0, 255]);
    expectClose(scores, { ap: 0.75, auroc: 2 / 3, fpr95: 2 / 3 });
  });

  it('leaves undefined what needs a class that is absent', () => {
    const none = { ap: NaN, auroc: NaN, fpr95: NaN, bestF1Threshold: NaN };
    expectClose(new PixelRanking().compute(), none);
    expectClose(rankOne([1, 2], [0, 0]), none);
    expectClose(rankOne([1, 2], [1, 1]), { ap: 1, auroc: NaN, fpr95: NaN });
  });

  it.each([[[0, 1]], [[-1e-45, 0]], [[-3, -2]]])(
    'gives a threshold that the best mask exceeds: %j',
    ([low, high]) => {
      const { bestF1, bestF1Threshold } = rankOne([low, high, high], [0, 1, 1]);
      expect(bestF1).toBe(1);
      expect([low, high].map((score) => Math.fround(score) > bestF1Threshold)).toEqual([
        false,
        true,
      ]);
    },
  );

  it('counts exactly past 2^32', () => {
    const ranking = rank([[scoreRow(3, 2, 1), anomalyRow(1, 0, 1)]]);
    ranking.compute();
    for (let doubling = 0; doubling < 33; doubling++) ranking.merge(ranking);
    ranking.update(scoreRow(0), labelRow(0));
    expectClose(ranking.compute(), {
      positives: 2 ** 34,
      negatives: 2 ** 33 + 1,
      ap: 5 / 6,
      exact: true,
    });
  });
});

describe('bad input', () => {
  it('names the image and pixel of a NaN, and adds nothing of that image', () => {
    const ranking = new PixelRanking();
    const update = (): unknown => ranking.update(scoreRow(1, NaN), anomalyRow(1, 0), 'ulm_07');
    expect(update).toThrow(InputError);
    expect(update).toThrow(/^ulm_07: the score at x = 1, y = 0 is NaN/);
    expect(ranking.compute().positives).toBe(0);
  });

  it('refuses scores of another size or type, and a useless capacity', () => {
    expect(() => rank([[scoreRow(1), labelRow(0, 0)]])).toThrow(
      /scores are 1×1 but the labels are 2×1/,
    );
    expect(() => rank([[row(new Float64Array(1)) as never, labelRow(0)]])).toThrow(/not float32/);
    expect(() => new PixelRanking({ capacity: 3 })).toThrow(/capacity is 3/);
  });

  it('refuses more pixels than a small capacity can bound', () => {
    const image = drawImage(SCORE_CASES.logits, {
      random: new Random(1),
      pixels: 999,
      share: 0.5,
      progress: 0,
    });
    const ranking = rank([image], 16);
    expect(() => Array.from({ length: 40 }, () => ranking.merge(ranking))).toThrow(/too small/);
  });
});

describe('when the scores outnumber the capacity', () => {
  it('stays within its stated bounds for any floats, however they are split and merged', () => {
    const score = fc.oneof(fc.float({ noNaN: true }), fc.integer({ min: -3, max: 3 }));
    const pixels = fc.array(fc.tuple(score, fc.constantFrom(0, 1, 255)), {
      maxLength: 150,
      size: 'max',
    });
    const bounded = fc.property(
      fc.array(pixels, { maxLength: 6 }),
      fc.integer({ min: 16, max: 200 }),
      (sets, capacity) => {
        const images = [
          [
            [0, 0],
            [1, 1],
          ],
          ...sets,
        ].map((set): Image => [
          scoreRow(...set.map(([s]) => s)),
          anomalyRow(...set.map(([, label]) => label)),
        ]);
        const merged = images.reduce(
          (all, image) => all.merge(PixelRanking.restore(rank([image], capacity).serialise())),
          new PixelRanking({ capacity }),
        );
        for (const ranking of [rank(images, capacity), merged])
          expectBounded(ranking.compute(), sortedFigures(images));
      },
    );
    fc.assert(bounded, { seed: 7, numRuns: 300 });
  });

  // The error goes as 1 / capacity. This is a billion pixels at the default capacity, in miniature.
  function expectAccurate(draw: Draw, share: number, capacity: number): void {
    const random = new Random(share);
    const images = Array.from({ length: 500 }, (_, index) =>
      drawImage(draw, { random, pixels: capacity, share, progress: index / 500 }),
    );
    const shards = [0, 1, 2, 3].map((shard) =>
      rank(
        images.filter((_, at) => at % 4 === shard),
        capacity,
      ),
    );
    const truth = sortedFigures(images);
    for (const ranking of [rank(images, capacity), shards.reduce((all, one) => all.merge(one))]) {
      expectBounded(ranking.compute(), truth, (1e-5 * 2 ** 21) / capacity);
    }
  }

  it.each(Object.keys(SCORE_CASES))('keeps its accuracy with few or many positives: %s', (name) => {
    for (const share of [0.003, 0.5]) expectAccurate(SCORE_CASES[name], share, 2 ** 10);
  });

  it('keeps FPR95 when negatives crowd late where it is read', () =>
    expectAccurate(lateCrowd, 0.5, 2 ** 13));

  it('keeps AP when both kinds crowd late into one narrow range near the top', () =>
    expectAccurate(
      (random, positive, progress) =>
        progress < 0.02
          ? random.uniform()
          : 0.97 + 1e-4 * (random.uniform() + (positive ? 0.2 : 0)),
      0.5,
      2 ** 10,
    ));

  it('releases all that it has counted, and starts afresh', () => {
    const random = new Random('release');
    const images = Array.from({ length: 20 }, () =>
      drawImage(SCORE_CASES.logits, { random, pixels: 4096, share: 0.1, progress: 0 }),
    );
    const ranking = rank(images, 1024);
    const { state, buffers } = ranking.release();
    const moved = PixelRanking.restore(structuredClone(state, { transfer: buffers }));
    expectBounded(moved.compute(), sortedFigures(images));
    const rest = images.slice(0, 3);
    for (const image of rest) ranking.update(...image);
    expectBounded(ranking.compute(), sortedFigures(rest));
    expectBounded(moved.merge(ranking).compute(), sortedFigures([...images, ...rest]));
  });

  it('streams full-size maps within 1e-5, with a state that stops growing', () => {
    const random = new Random('full size');
    const images = [0, 1, 2].map(() =>
      drawImage(SCORE_CASES.probabilities, {
        random,
        pixels: 2048 * 1024,
        share: 0.003,
        progress: 0,
      }),
    );
    // Repeating every image as often leaves the exact figures as they were.
    const ranking = rank(Array.from({ length: 30 }, (_, index) => images[index % 3]));
    const scores = ranking.compute();
    expect(scores.exact).toBe(false);
    expect(scores.positives + scores.negatives).toBe(30 * 2048 * 1024);
    expectBounded(scores, sortedFigures(images), 1e-5);
    expect(scores.curves.recall.length).toBeLessThan(410);
    expect(JSON.stringify(ranking.serialise()).length).toBeLessThan(80e6);
  });
});
