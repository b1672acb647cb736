export * from './training/index.js';
export * from './evaluation/index.js';
export * from './prediction/index.js';
