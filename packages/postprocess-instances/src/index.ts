export type { CentreMaps, Detections, Evidence } from './evidence.js';
export * from './find-instances.js';
export { checkInstanceOptions, type InstanceOptions } from './options.js';
