// Each outlier score of the tiny ladder, beside the runs of the network that it cannot do without.
import { Random } from '@oodseg/core';
import type { ShapedArray } from '@oodseg/io';
import {
  createScoreRunner,
  RECIPES,
  SCORES,
  type ModelSpec,
  type Statistics,
} from '@oodseg/models';
import type { Case } from '../case.js';
import { sceneOf, SIZES } from '../inputs.js';
import { networkLimit, newModel, startBackend } from '../models.js';

const PASSES = 4;
/** As many as calibrating keeps. */
const BANK_SIZE = 2048;

/** ODIN goes forward, back and forward again. */
const NETWORK_RUNS: Readonly<Record<string, number>> = {
  odin: 3,
  'mutual-information': PASSES,
  'dirichlet-strength-sampled': PASSES,
};

/** One of each way to compute a score also runs on a large image. */
const AT_FULL_SIZE = ['max-softmax', 'odin', 'knn', 'mutual-information'];

function randomArray(...shape: number[]): ShapedArray {
  const random = new Random(...shape);
  const length = shape.reduce((size, side) => size * side);
  return { shape, data: Float32Array.from({ length }, () => random.uniform(0.5, 1)) };
}

function statisticsOf({ classes, ladder }: ModelSpec): Record<string, Statistics> {
  const [count, width] = [classes.length, ladder?.blocks.at(-1) ?? 0];
  return {
    'standardised-max-logit': { means: randomArray(count), deviations: randomArray(count) },
    mahalanobis: { means: randomArray(count, width), whitening: randomArray(width, width) },
    knn: { bank: randomArray(BANK_SIZE, width) },
  };
}

export const cases: Case[] = Object.keys(SCORES).flatMap((score) =>
  Object.entries(SIZES).map(([input, size]) => ({
    name: `score/${score}/${input}`,
    isExtra: input !== (AT_FULL_SIZE.includes(score) ? '2048x1024' : '1001x563'),
    async open() {
      const activity = await startBackend();
      const model = await newModel({
        recipe: Object.keys(RECIPES).find((name) => RECIPES[name].scores.includes(score)),
      });
      const statistics = SCORES[score].needsStatistics ? statisticsOf(model.spec) : undefined;
      const runner = createScoreRunner(model, { scores: [score], passes: PASSES, statistics });
      const { image } = sceneOf(size);
      return {
        activity,
        run: () => runner.run(image),
        reference: () => networkLimit(model, size, NETWORK_RUNS[score]),
      };
    },
  })),
);
