import { auxiliaryHeads, classHead } from '@oodseg/heads';
import { scoresLedBy, type OutputModule } from './output-module.js';

/** Plain segmentation: one head of C logits, whose doubt is the outlier score. */
export const cWay: OutputModule = {
  scores: scoresLedBy('max-softmax'),
  heads: (features, options) => ({ classLogits: classHead(features, options) }),
  auxiliaryHeads: (stages, options) => ({ auxiliaryLogits: auxiliaryHeads(stages, options) }),
};
