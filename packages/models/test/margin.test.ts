import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { SCENE_CLASSES } from '@oodseg/datasets';
import { modelSpec, type ScoreInputs } from '@oodseg/models';
import { expect, test } from 'vitest';
import { MARGIN } from '../src/prediction/margin.js';

const SHARES = {
  'c-way': Math.exp,
  dirichlet: (logit: number) => 1 + 1000 / (1 + 1000 * Math.exp(-logit)),
};
const PIXELS = [[2, 0.5, -1], [-3, 4, 4], [-50, -60, 30], [0, 1, 0.9], [7]];

test.for(['c-way', 'dirichlet'] as const)(
  'the margin of %s is the gap between its two highest probabilities',
  async (recipe) => {
    await useBackend('cpu');
    const spec = modelSpec({ classes: SCENE_CLASSES, recipe });
    for (const logits of PIXELS) {
      const shares = logits.map(SHARES[recipe]).sort((a, b) => b - a);
      const [first, second = 0] = shares;
      const inputs = { classLogits: tf.tensor4d(logits, [1, 1, 1, logits.length]), spec };
      const [margin] = await MARGIN.compute(inputs as ScoreInputs, () => undefined as never).data();
      expect(margin).toBeCloseTo((first - second) / shares.reduce((a, b) => a + b), 5);
    }
  },
);
