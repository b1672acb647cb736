import { classHead, confidenceHead } from '@oodseg/heads';
import { cWay } from './c-way.js';
import { scoresLedBy, type OutputModule } from './output-module.js';

/** Learnt confidence (DeVries and Taylor 2018): a second head says how far to trust the first. */
export const confidence: OutputModule = {
  ...cWay,
  scores: scoresLedBy('confidence'),
  options: { confidenceBudget: 0.15 },
  heads: (features, options) => ({
    classLogits: classHead(features, options),
    confidenceLogit: confidenceHead(features, options),
  }),
};
