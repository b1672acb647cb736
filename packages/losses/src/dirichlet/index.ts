export * from './class-weights.js';
export * from './distribution.js';
export * from './evidential.js';
export * from './ilvi.js';
export * from './likelihood.js';
export { type DirichletOptions } from './pixels.js';
export * from './prior-network.js';
