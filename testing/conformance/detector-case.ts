import { Random } from '@oodseg/core';
import { boxTargets, mixedBatch } from '@oodseg/data-pasting';
import { generateScene, SCENE_CLASSES } from '@oodseg/datasets';
import { createModel, createScoreRunner, modelSpec } from '@oodseg/models';
import { taskTerms } from '../../packages/train/src/training/objectives/tasks.js';
import { createTrainingStep } from '../../packages/train/src/training/step.js';

const SIZE = { width: 64, height: 32 };

/** A Mask R-CNN that is small enough for tfjs's cpu backend. Its threshold lets a new one detect. */
export const SMALL_DETECTOR = {
  architecture: 'fpn-mask-rcnn',
  backbone: 'tiny',
  width: 8,
  detector: {
    ...{ anchorScale: 2, proposals: 12, trainingProposals: 12, regions: 8 },
    ...{ scoreThreshold: 0.05, maxDetections: 3 },
  },
};

/** A training step of a detector, then a prediction: the losses, the gradients and the detections. */
export async function runDetectorCase(): Promise<ArrayLike<number>[]> {
  const scene = generateScene({ random: new Random(1), size: SIZE });
  const batch = await mixedBatch({
    ...{ seed: 1, step: 0, batchSize: 2, crop: SIZE },
    inliers: { length: 1, load: async () => scene },
    targets: (crop) => boxTargets(crop, { things: [5, 6], maxInstances: 4 }),
  });
  const options = { classes: SCENE_CLASSES, recipe: 'c-way', tasks: { depth: false as const } };
  const model = await createModel(modelSpec({ ...SMALL_DETECTOR, ...options }), { seed: 1 });
  const step = createTrainingStep(model, {
    // The other cases train a backbone and a semantic head, which would triple the compile time.
    objective: { needsNegatives: false, terms: taskTerms(model.spec) },
    freezeBackbone: true,
    precision: 'float32',
    returnGradients: true,
    adam: { epsilon: 1e-2 },
  });
  const wanted = { scores: ['max-softmax'], instances: true, precision: 'float32' as const };
  const runner = createScoreRunner(model, wanted);
  try {
    const { terms, gradients } = await step.run(batch, { step: 1, learningRate: 1e-4 });
    const { detections } = (await runner.run(scene.image)).objects!;
    if (!detections!.scores.every(Boolean) || !Object.values(terms).every(Boolean)) {
      throw new Error(`The case leaves part of the detector idle: ${JSON.stringify(terms)}`);
    }
    return [Object.values(terms), ...Object.values(detections!), ...gradients.values()];
  } finally {
    runner.dispose();
    step.dispose();
    model.dispose();
  }
}
