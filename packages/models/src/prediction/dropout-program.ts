import * as tf from '@tensorflow/tfjs-core';
import { jit, type JitOptions } from '@oodseg/backend';
import { InputError, Random, type RgbImage, type Size } from '@oodseg/core';
import { addPass, mutualInformationScore, type PassSums } from '@oodseg/heads';
import type { Model } from '../model.js';
import {
  atSizeOf,
  certaintyOf,
  paddedBatch,
  type Program,
  type ProgramOutputs,
} from './program.js';

/** How `mutual-information` and `dirichlet-strength-sampled` sample the network. Other scores ignore these. */
export interface SamplingOptions {
  /** Random runs on each image, from 2 to 1000. Default: 50. */
  readonly passes?: number;
  /** Fixes the dropout masks and the noise, which are the same for every image. Default: 0. */
  readonly seed?: number;
}

const USUAL_PASSES = 50;
const MOST_PASSES = 1000;

/** Refuses options that cannot be sampled with. */
export function checkSampling({ passes = USUAL_PASSES, seed = 0 }: SamplingOptions): void {
  if (!Number.isInteger(passes) || passes < 2 || passes > MOST_PASSES) {
    throw new InputError(`passes is ${passes}: give a whole number from 2 to ${MOST_PASSES}.`);
  }
  if (!Number.isInteger(seed)) throw new InputError(`seed is ${seed}: give a whole number.`);
}

/** The seed of each pass. */
export function passSeeds({ passes = USUAL_PASSES, seed = 0 }: SamplingOptions): number[] {
  const random = new Random(seed, 'dropout');
  return Array.from({ length: passes }, () => random.integer(2 ** 31));
}

/** MC dropout: one compiled pass, run many times onto sums that stay on the device. */
export function dropoutProgram(
  model: Model,
  name: string,
  confidence: boolean,
  options: SamplingOptions & JitOptions,
): Program {
  const { precision } = options;
  const seeds = passSeeds(options);
  const passes = seeds.length;
  const onePass = jit(
    (images: tf.Tensor4D, passSeed: tf.Scalar, sums: PassSums) =>
      addPass(atSizeOf(images, model.forward(images, { seed: passSeed }).classLogits), sums),
    { precision },
  );
  const finish = jit((sums: PassSums): ProgramOutputs => ({
    classes: tf.argMax(sums.probabilities, 3),
    ...(confidence && certaintyOf(tf.div(sums.probabilities, passes))),
    scores: { [name]: mutualInformationScore(sums, passes) },
  }));

  function run(image: RgbImage, shape: Size): ProgramOutputs {
    const images = paddedBatch(image, shape);
    let sums: PassSums = {
      probabilities: tf.zeros([1, shape.height, shape.width, model.spec.classes.length]),
      entropies: tf.zeros([1, shape.height, shape.width]),
    };
    for (const passSeed of seeds) {
      const before = sums;
      sums = onePass(images, tf.scalar(passSeed, 'int32'), before);
      tf.dispose(before);
    }
    return finish(sums);
  }

  return {
    run: (image, shape) => tf.tidy(() => run(image, shape)),
    dispose() {
      onePass.dispose();
      finish.dispose();
    },
  };
}
