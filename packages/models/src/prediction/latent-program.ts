import * as tf from '@tensorflow/tfjs-core';
import { jit, type JitOptions } from '@oodseg/backend';
import type { RgbImage, Size } from '@oodseg/core';
import { dirichletProbabilities, dirichletStrength, dirichletStrengthScore } from '@oodseg/heads';
import type { Model } from '../model.js';
import { passSeeds, type SamplingOptions } from './dropout-program.js';
import { atSizeOf, certaintyOf, paddedBatch } from './program.js';
import type { Program, ProgramOutputs } from './program.js';
import { concentrationsOf } from './scores.js';

/** Draws from the ILVI layer and averages α. The backbone runs once, and the decoder for each draw. */
export function latentProgram(
  model: Model,
  name: string,
  confidence: boolean,
  options: SamplingOptions & JitOptions,
): Program {
  const { precision } = options;
  const seeds = passSeeds(options);
  const backbone = jit((images: tf.Tensor4D) => model.backboneMaps(images), { precision });
  const addDraw = jit(
    (images: tf.Tensor4D, backboneMaps: tf.Tensor4D[], seed: tf.Scalar, sum: tf.Tensor4D) => {
      const { classLogits } = model.forward(images, { backboneMaps, seed, dropout: false });
      return tf.add<tf.Tensor4D>(sum, concentrationsOf(model.spec, atSizeOf(images, classLogits)));
    },
    { precision },
  );
  const finish = jit((sum: tf.Tensor4D): ProgramOutputs => {
    const alpha = tf.div<tf.Tensor4D>(sum, seeds.length);
    return {
      classes: tf.argMax(alpha, 3),
      ...(confidence && certaintyOf(dirichletProbabilities(alpha), dirichletStrength(alpha))),
      scores: { [name]: dirichletStrengthScore(alpha) },
    };
  });

  function run(image: RgbImage, shape: Size): ProgramOutputs {
    const images = paddedBatch(image, shape);
    const maps = backbone(images);
    let sum: tf.Tensor4D = tf.zeros([1, shape.height, shape.width, model.spec.classes.length]);
    for (const seed of seeds) {
      const before = sum;
      sum = addDraw(images, maps, tf.scalar(seed, 'int32'), before);
      before.dispose();
    }
    return finish(sum);
  }

  return {
    run: (image, shape) => tf.tidy(() => run(image, shape)),
    dispose: () => [backbone, addDraw, finish].forEach((program) => program.dispose()),
  };
}
