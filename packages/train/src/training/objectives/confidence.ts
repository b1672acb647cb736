import * as tf from '@tensorflow/tfjs-core';
import { confidenceLoss, hintedCrossEntropyLoss } from '@oodseg/losses';
import { BASE_TERMS } from './c-way.js';
import { outputOf, type ObjectiveDefinition } from './objective.js';

/**
 * Learnt confidence (DeVries and Taylor 2018): the `c-way` loss, with a hint on every second batch,
 * + λ·(−ln c). λ starts at 0.1, and moves by 1% a step so that −ln c tends to `confidenceBudget`.
 */
export const confidence: ObjectiveDefinition = ({ confidenceBudget }) => ({
  needsNegatives: false,
  terms: {
    ...BASE_TERMS,
    crossEntropy: {
      weight: BASE_TERMS.crossEntropy.weight,
      compute: (outputs, labels, { hint }) =>
        hintedCrossEntropyLoss(outputs.classLogits, outputOf(outputs, 'confidenceLogit'), labels, {
          hint,
        }),
    },
    confidence: {
      weight: 1,
      steeredBy: 'lambda',
      compute: (outputs, labels) => confidenceLoss(outputOf(outputs, 'confidenceLogit'), labels),
    },
  },
  state: {
    initial: { lambda: 0.1, hint: 0 },
    next: ({ lambda, hint }, terms) => ({
      lambda: tf.div(lambda, tf.where(tf.greater(terms.confidence, confidenceBudget), 0.99, 1.01)),
      hint: tf.sub(1, hint),
    }),
  },
});
