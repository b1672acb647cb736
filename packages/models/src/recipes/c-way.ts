import { classHead } from '@oodseg/heads';
import type { OutputModule } from './output-module.js';

/** Plain segmentation: one head of C logits, whose doubt is the outlier score. */
export const cWay: OutputModule = {
  scores: ['max-softmax'],
  heads: (features, options) => ({ classLogits: classHead(features, options) }),
};
