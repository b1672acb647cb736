import { auxiliaryHeads, outlierClassHead } from '@oodseg/heads';
import { scoresLedBy, type OutputModule } from './output-module.js';

/** C+1-way segmentation (Bevandić et al. 2019): outliers are one more class. */
export const cPlusOne: OutputModule = {
  scores: scoresLedBy('outlier-class'),
  heads: outlierClassHead,
  auxiliaryHeads: (stages, options) => ({
    auxiliaryLogits: auxiliaryHeads(stages, { ...options, classCount: options.classCount + 1 }),
  }),
};
