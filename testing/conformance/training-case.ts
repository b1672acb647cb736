import { IGNORE_LABEL, OUTLIER_LABEL } from '@oodseg/core';
import { createModel, modelSpec, type ModelSpecOptions } from '@oodseg/models';
import { createTrainingStep } from '../../packages/train/src/training/step.js';
import { seededValues } from '../gradients.js';
import { SMALL_MODEL } from './prediction-case.js';

const SIZE = { height: 48, width: 72 };
const COUNT = 2;
const LABELS = [0, 1, 2, OUTLIER_LABEL, IGNORE_LABEL];

function batch() {
  const pixels = COUNT * SIZE.height * SIZE.width;
  const labelAt = (pixel: number): number => {
    const [row, column] = [Math.floor(pixel / SIZE.width), pixel % SIZE.width];
    return LABELS[(Math.floor(row / 40) + Math.floor(column / 27)) % LABELS.length];
  };
  return {
    images: Uint8Array.from(seededValues(3 * pixels, 1), (value) => 128 + 127 * value),
    labels: Uint8Array.from({ length: pixels }, (_, pixel) => labelAt(pixel)),
    count: COUNT,
    size: SIZE,
  };
}

/** Two steps of a small two-head model: the losses, the first gradients and the final variables. */
export async function runTrainingCase(
  precision: 'float32' | 'bfloat16' = 'float32',
  options: Partial<ModelSpecOptions> = {},
): Promise<ArrayLike<number>[]> {
  const spec = modelSpec({ ...SMALL_MODEL, ...options });
  const model = await createModel(spec, { seed: 1, weights: 'none' });
  // With a tiny epsilon, Adam would turn rounding noise in a gradient near 0 into a whole step.
  const step = createTrainingStep(model, {
    precision,
    returnGradients: true,
    adam: { epsilon: 1e-2 },
  });
  try {
    const first = await step.run(batch(), { step: 1, learningRate: 1e-3 });
    const second = await step.run(batch(), { step: 2, learningRate: 2e-3 });
    const variables = await Promise.all([...model.variables().values()].map((v) => v.data()));
    return [[first.loss, second.loss], ...first.gradients.values(), ...variables];
  } finally {
    step.dispose();
    model.dispose();
  }
}
