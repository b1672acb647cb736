import { cWay } from './c-way.js';
import { scoresLedBy, type OutputModule } from './output-module.js';
import { twoHead } from './two-head.js';

/** DenseHybrid (Grcić et al. 2022): two heads, with the class logits also read as a density. */
export const denseHybrid: OutputModule = {
  ...cWay,
  scores: scoresLedBy('dense-hybrid', 'outlier-head'),
  heads: twoHead.heads,
};
