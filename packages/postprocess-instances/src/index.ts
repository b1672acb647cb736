export type { CentreMaps, Detections, Evidence, TileEvidence } from './evidence.js';
export * from './find-instances.js';
export { checkInstanceOptions, type InstanceOptions } from './options.js';
