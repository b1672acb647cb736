export { activate, type ActivationName } from '../activations.js';
export * from './activation.js';
export * from './depthwise-conv.js';
export type { FilterArgs } from './filter-options.js';
export * from './squeeze-excite.js';
