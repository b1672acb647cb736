import type { Size } from '@oodseg/core';
import type { BatchOptions } from '@oodseg/data-pasting';
import { usableCores } from '../ranks/hardware.js';
import type { AdamOptions } from './adam.js';
import type { Settings } from './settings.js';

/** The defaults that do not depend on the data. */
export const DEFAULTS = {
  recipe: 'two-head',
  steps: 2000,
  batchSize: 8,
  accumulate: 1,
  seed: 0,
  learningRate: 1e-3,
  schedule: 'cosine' as NonNullable<Settings['schedule']>,
  batchNormMomentum: 0.1,
  freezeBatchNorm: false,
  pretrainedRateScale: 1 / 4,
  adam: {
    beta1: 0.9,
    beta2: 0.999,
    epsilon: 1e-8,
    weightDecay: 0,
    amsgrad: false,
  } as AdamOptions,
  /** Over those of `@oodseg/data-pasting`. */
  batch: { negativeShare: 0.25 } as Partial<BatchOptions>,
  validateEvery: 0,
  cacheMegabytes: 640,
};

/** Generated scenes are for a first look, so they get a run that is short and needs no download. */
export const SCENE_DEFAULTS = {
  backbone: 'tiny',
  steps: 500,
  learningRate: 8e-3,
} satisfies Settings;

const LARGEST_DEFAULT_CROP = 256;
const COARSEST_STRIDE = 32;

/** The largest square that the image fills, in whole cells of the coarsest map, up to a limit. */
export function defaultCrop({ width, height }: Size, scale: number): number {
  const cells = Math.floor((Math.min(width, height) * scale) / COARSEST_STRIDE);
  return Math.min(Math.max(cells, 2) * COARSEST_STRIDE, LARGEST_DEFAULT_CROP);
}

/** A twentieth of the run, up to 500 steps. */
export function defaultWarmupSteps(steps: number): number {
  return Math.min(Math.floor(steps / 20), 500);
}

/** A frozen backbone costs several times its decoder, so each batch's features serve four steps. */
export function defaultDistinctBatches(steps: number): number {
  return Math.min(Math.max(Math.ceil(steps / 4), 250), 2000, steps);
}

/** Half of the cores where the model needs them too; beside a GPU, all but the two that queue its work. */
export function defaultWorkers(isOnGpu: boolean): number {
  const cores = usableCores();
  return Math.min(Math.max(Math.ceil(cores / 2), isOnGpu ? cores - 2 : 1), isOnGpu ? 16 : 12);
}
