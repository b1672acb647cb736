import { cWay } from './c-way.js';
import { scoresLedBy, type OutputModule } from './output-module.js';

/** Multi-label (Bevandić et al. 2019): C sigmoids, all of which should reject an outlier. */
export const multiLabel: OutputModule = { ...cWay, scores: scoresLedBy('max-sigmoid', 'rba') };
