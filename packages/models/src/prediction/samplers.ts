import * as tf from '@tensorflow/tfjs-core';
import { addPass, mutualInformationScore, type PassSums } from '@oodseg/heads';
import { dirichletProbabilities, dirichletStrength, dirichletStrengthScore } from '@oodseg/heads';
import type { Model } from '../model.js';
import { atSizeOf, certaintyOf, type Detail } from './program.js';
import type { Sampler } from './sampled-program.js';
import { concentrationsOf } from './scores.js';

/** MC dropout: the whole network runs in each pass. */
export function dropoutSampler(model: Model, name: string, detail: Detail): Sampler<PassSums> {
  return {
    zeros: (shape) => ({
      probabilities: tf.zeros([...shape, model.spec.classes.length]),
      entropies: tf.zeros(shape),
    }),
    add: (sums, images, seed) =>
      addPass(atSizeOf(images, model.forward(images, { seed }).classLogits), sums),
    finish: (sums, passes) => ({
      classes: tf.argMax(sums.probabilities, 3),
      ...(detail && certaintyOf(tf.div(sums.probabilities, passes), undefined, detail)),
      scores: { [name]: mutualInformationScore(sums, passes) },
    }),
  };
}

/** Draws from the ILVI layer and averages α. The backbone runs once, and the decoder for each draw. */
export function latentSampler(model: Model, name: string, detail: Detail): Sampler<tf.Tensor4D> {
  return {
    shared: (images) => model.backboneMaps(images),
    zeros: (shape) => tf.zeros([...shape, model.spec.classes.length]),
    add(sum, images, seed, backboneMaps) {
      const { classLogits } = model.forward(images, { backboneMaps, seed, dropout: false });
      return tf.add(sum, concentrationsOf(model.spec, atSizeOf(images, classLogits)));
    },
    finish(sum, passes) {
      const alpha = tf.div<tf.Tensor4D>(sum, passes);
      return {
        classes: tf.argMax(alpha, 3),
        ...(detail && certaintyOf(dirichletProbabilities(alpha), dirichletStrength(alpha), detail)),
        scores: { [name]: dirichletStrengthScore(alpha) },
      };
    },
  };
}
