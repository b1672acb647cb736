import { cWay } from './c-way.js';
import type { OutputModule } from './output-module.js';

/** Outlier exposure (Bevandić et al. 2019): the `c-way` head, trained to be uniform on outliers. */
export const outlierExposure: OutputModule = cWay;
