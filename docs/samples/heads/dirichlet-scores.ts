// Probabilities, strength and scores of a Dirichlet
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import {
  concentrations,
  dirichletEntropyScore,
  dirichletProbabilities,
  dirichletStrength,
  dirichletStrengthScore,
} from '@oodseg/heads';

await useBackend();
const logits = tf.tensor4d([18, -30, -30, -30], [1, 1, 2, 2]); // Much evidence, then none
const alpha = concentrations(logits, 'softplus'); // 19, 1 and 1, 1

console.log(await dirichletProbabilities(alpha).data()); // 0.95, 0.05 and 0.5, 0.5
console.log(await dirichletStrength(alpha).data()); // 0.9, 0
console.log(await dirichletStrengthScore(alpha).data()); // 0.1, 1
console.log(await dirichletEntropyScore(alpha).data()); // 0.286, 1
