import * as tf from '@tensorflow/tfjs-core';
import { jit, type JitOptions } from '@oodseg/backend';
import { checkWhole, InputError, Random, type RgbImage, type Size } from '@oodseg/core';
import { paddedBatch, type Program, type ProgramOutputs } from './program.js';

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
  checkWhole('passes', passes, 2, MOST_PASSES);
  if (!Number.isInteger(seed)) throw new InputError(`seed is ${seed}: give a whole number.`);
}

/** A way to sample a network. */
export interface Sampler<Sums extends tf.TensorContainer> {
  /** The part of the network that is the same in every pass. */
  shared?(images: tf.Tensor4D): tf.Tensor4D[];
  /** The sums before the first pass, for maps of this 1×H×W shape. */
  zeros(shape: [number, number, number]): Sums;
  add(sums: Sums, images: tf.Tensor4D, seed: tf.Scalar, shared?: tf.Tensor4D[]): Sums;
  finish(sums: Sums, passes: number): ProgramOutputs;
}

/** One compiled pass, run many times onto sums that stay on the device. */
export function sampledProgram<Sums extends tf.TensorContainer>(
  sampler: Sampler<Sums>,
  options: SamplingOptions & JitOptions,
): Program {
  const { passes = USUAL_PASSES, seed = 0 } = options;
  const random = new Random(seed, 'dropout');
  const seeds = Array.from({ length: passes }, () => random.integer(2 ** 31));
  const shared = sampler.shared && jit(sampler.shared, options);
  const add = jit(sampler.add, options);
  const finish = jit((sums: Sums) => sampler.finish(sums, passes));

  function run(image: RgbImage, shape: Size): ProgramOutputs {
    const images = paddedBatch(image, shape);
    const maps = shared?.(images);
    let sums = sampler.zeros([1, shape.height, shape.width]);
    for (const passSeed of seeds) {
      const before = sums;
      sums = add(before, images, tf.scalar(passSeed, 'int32'), maps);
      tf.dispose(before);
    }
    return finish(sums);
  }

  return {
    run: (image, shape) => tf.tidy(() => run(image, shape)),
    dispose: () => [shared, add, finish].forEach((program) => program?.dispose()),
  };
}
