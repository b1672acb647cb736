import { auxiliaryHeads, classHead, outlierHead } from '@oodseg/heads';
import { scoresLedBy, type OutputModule } from './output-module.js';

const AUXILIARY_OUTLIER_HEADS = { name: 'auxiliary_outlier_heads', classCount: 2 };

/** Two heads (Bevandić et al. 2019): class logits, and a two-way outlier head on the same features. */
export const twoHead: OutputModule = {
  scores: scoresLedBy('outlier-head', 'dense-hybrid'),
  options: { outlierAux: false },
  heads: (features, options) => ({
    classLogits: classHead(features, options),
    outlierLogits: outlierHead(features, options),
  }),
  auxiliaryHeads: (stages, options, { outlierAux }) => ({
    auxiliaryLogits: auxiliaryHeads(stages, options),
    ...(outlierAux && {
      auxiliaryOutlierLogits: auxiliaryHeads(stages, { ...options, ...AUXILIARY_OUTLIER_HEADS }),
    }),
  }),
};
