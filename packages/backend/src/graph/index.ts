export * from './arithmetic.js';
export * from './composites.js';
export * from './detection.js';
export * from './layout.js';
export * from './passes.js';
export * from './primitives.js';
export * from './values.js';
export * from './windows.js';
