import { SCENE_CLASSES, SCENE_SIZE } from '@oodseg/datasets';
import type { ArchitectureDefaults } from './of-architecture.js';

const THING_WEIGHTS: Readonly<Record<string, number>> = { person: 4, car: 2 };

/** The schedule of Cheng et al. 2020. Scenes get what learns most in a few minutes on a CPU. */
export const panopticDeeplabDefaults: ArchitectureDefaults = {
  anyData: { schedule: 'poly' },
  scenes: {
    width: 48,
    steps: 3000,
    batchSize: 2,
    crop: SCENE_SIZE,
    batch: {
      ...{ scaleJitter: [1, 1], colorJitter: 0 },
      // The lane ahead is road in every training scene. Without decoys there, a model need not look.
      ...{ decoyCount: [1, 3], groundProbability: 0.9, groundSize: [0.3, 0.9] },
      ...{ pasteArea: [0.001, 0.02], colorMatch: [0, 0], edgeBlend: [0, 0] },
    },
    learningRate: 0.012,
    adam: { beta2: 0.99 },
    batchNormMomentum: 0.02,
    classWeights: SCENE_CLASSES.map(({ name }) => THING_WEIGHTS[name] ?? 1),
  },
  scenesWith: ({ tasks, recipe, recipeOptions }) => ({
    // At the paper's weights, the centre term drowns the others in a backbone that starts from scratch.
    lossWeights: {
      ...(tasks?.instances !== false && { centre: 50, offset: 0.15 }),
      ...(tasks?.depth !== false && { depth: 3 }),
    },
    // A `literal` warm-up is plain cross-entropy, so it must not take the whole run.
    ...(recipe === 'dirichlet' &&
      recipeOptions?.mode !== 'literal' && { recipeOptions: { crossEntropyWarmup: 1 } }),
  }),
};
