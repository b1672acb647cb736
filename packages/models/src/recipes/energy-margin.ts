import { cWay } from './c-way.js';
import { scoresLedBy, type OutputModule } from './output-module.js';

/** Energy margins (Liu et al. 2020): the `c-way` head, trained to give outliers a high energy. */
export const energyMargin: OutputModule = {
  ...cWay,
  scores: scoresLedBy('energy'),
  options: { inlierMargin: -12, outlierMargin: -6 },
};
