export { findCentres, type Centre } from './centres.js';
export type { CentreMaps, Detections, Evidence } from './evidence.js';
export * from './find-instances.js';
export { checkInstanceOptions, STRENGTH_THRESHOLD, type InstanceOptions } from './options.js';
