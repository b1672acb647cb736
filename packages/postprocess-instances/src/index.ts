export type { CentreMaps, Detections, Evidence, TileEvidence } from './evidence.js';
export * from './find-instances.js';
export type { InstanceOptions } from './options.js';
/** @internal */
export { checkInstanceOptions } from './options.js';
