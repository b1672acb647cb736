import { cWay } from './c-way.js';
import { scoresLedBy, type OutputModule } from './output-module.js';

/**
 * Monte Carlo dropout (Gal and Ghahramani 2016): the `c-way` head on a network with dropout after
 * every dense layer, residual path and upsampling block, whose passes disagree on outliers.
 */
export const mcDropout: OutputModule = {
  ...cWay,
  scores: scoresLedBy('mutual-information'),
  options: { dropout: 0.2 },
};
