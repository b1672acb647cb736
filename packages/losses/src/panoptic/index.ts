export * from './centre.js';
export * from './depth.js';
export * from './offset.js';
