import * as tf from '@tensorflow/tfjs-core';
import type { RecipeOptions } from '@oodseg/models';
import { outputOf, type LossTerm } from './objective.js';

/**
 * The latent layer's KL divergence from a standard normal. The paper's weight is 1, but the skip
 * connections bypass the layer, so that much can empty it: only `literal` keeps it.
 */
export function ilviTerm({ mode }: RecipeOptions): LossTerm {
  return {
    weight: mode === 'literal' ? 1 : 0.01,
    compute: (outputs) => tf.mean(outputOf(outputs, 'latentKl')),
  };
}
