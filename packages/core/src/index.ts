export * from './classes.js';
export * from './errors.js';
export * from './labels.js';
export * from './maps.js';
export * from './random.js';
export * from './samples.js';
export * from './components.js';
export * from './instances.js';
export * from './run-length.js';
export * from './runs.js';
export * from './resize/resize.js';
export * from './polygon.js';
export * from './finite.js';
export * from './scaling.js';
export * from './merge-outliers.js';
/** Writes WebAssembly SIMD kernels in TypeScript, and holds the memory that they work in. */
export * as simd from './simd/index.js';
