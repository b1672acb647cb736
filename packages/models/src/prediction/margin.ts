// By how much the most likely class is ahead of the next. Tiles vote for their classes with it.
import * as tf from '@tensorflow/tfjs-core';
import { RECIPES } from '../recipes/index.js';
import type { PlainScore } from './plain-program.js';
import type { Program } from './program.js';

/** The greatest of 1×H×W×C `shares`, which are from 0 to 1, outside each pixel's class. */
function runnerUp(shares: tf.Tensor4D, classes: tf.Tensor): tf.Tensor {
  const places = tf.range(0, shares.shape[3], 1, 'int32');
  const isWinner = tf.cast(tf.equal(tf.expandDims(classes, 3), places), 'float32');
  return tf.max(tf.sub(shares, isWinner), 3);
}

/** The margin of `classes`, the most likely of 1×H×W×C `probabilities`. */
export function marginOf(probabilities: tf.Tensor4D, classes: tf.Tensor): tf.Tensor3D {
  return tf.sub(tf.max(probabilities, 3), runnerUp(probabilities, classes));
}

/** The margin as a score of the plain run, with which it shares most of its work. */
export const MARGIN: PlainScore = {
  name: 'margin',
  statistics: {},
  compute({ classLogits, spec }) {
    const classes = tf.argMax(classLogits, 3);
    const belief = RECIPES[spec.recipe].belief?.(classLogits);
    if (belief) return marginOf(belief.probabilities, classes);
    const shares = tf.exp(tf.sub<tf.Tensor4D>(classLogits, tf.max(classLogits, 3, true)));
    return tf.div(tf.sub(1, runnerUp(shares, classes)), tf.sum(shares, 3));
  },
};

/** `program`, which has {@link MARGIN} among its scores, with that as an output of its own. */
export function withMargin(program: Program): Program {
  return {
    async run(image, shape) {
      const outputs = await program.run(image, shape);
      const { margin, ...scores } = outputs.scores;
      return { ...outputs, scores, margin };
    },
    dispose: program.dispose,
  };
}
