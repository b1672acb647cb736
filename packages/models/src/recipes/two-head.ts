import { classHead, outlierHead } from '@oodseg/heads';
import type { OutputModule } from './output-module.js';

/** Two heads (Bevandić et al. 2019): class logits, and a two-way outlier head on the same features. */
export const twoHead: OutputModule = {
  scores: ['outlier-head', 'max-softmax'],
  heads: (features, options) => ({
    classLogits: classHead(features, options),
    outlierLogits: outlierHead(features, options),
  }),
};
