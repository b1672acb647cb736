export * from './classes.js';
export * from './errors.js';
export * from './labels.js';
export * from './maps.js';
export * from './random.js';
export * from './samples.js';
