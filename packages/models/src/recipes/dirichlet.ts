import * as tf from '@tensorflow/tfjs-core';
import { concentrations, dirichletProbabilities, dirichletStrength } from '@oodseg/heads';
import type { EvidenceActivation } from '@oodseg/heads';
import { cWay } from './c-way.js';
import { scoresLedBy, type OutputModule } from './output-module.js';

const STRENGTH_SCORES = ['dirichlet-strength', 'dirichlet-strength-sampled'];
const CROSS_ENTROPY_WARMUP = 0.1;

/** The `c-way` head without auxiliary heads, whose logits are read as a Dirichlet distribution. */
function readAsDirichlet(activation: EvidenceActivation): Omit<OutputModule, 'scores'> {
  return {
    activation,
    belief: (classLogits) =>
      tf.tidy(() => {
        const alpha = concentrations(classLogits, activation);
        return { probabilities: dirichletProbabilities(alpha), strength: dirichletStrength(alpha) };
      }),
    heads: cWay.heads,
    auxiliaryHeads: () => ({ auxiliaryLogits: [] }),
  };
}

/** Dirichlet likelihood (Hammam et al. 2023): what the model has never seen gets little evidence. */
export const dirichlet: OutputModule = {
  ...readAsDirichlet('bounded'),
  scores: scoresLedBy(...STRENGTH_SCORES),
  options: { ilvi: true, mode: 'bounded', crossEntropyWarmup: CROSS_ENTROPY_WARMUP },
};

/** A Prior Network (Malinin and Gales 2018), with its own mistakes in place of outlier data. */
export const prior: OutputModule = {
  ...readAsDirichlet('bounded'),
  scores: scoresLedBy('entropy', ...STRENGTH_SCORES),
  options: { ilvi: false, crossEntropyWarmup: CROSS_ENTROPY_WARMUP },
};

/** Evidential deep learning (Sensoy et al. 2018). */
export const evidential: OutputModule = {
  ...readAsDirichlet('softplus'),
  scores: scoresLedBy('entropy', ...STRENGTH_SCORES),
  options: { ilvi: false },
};
