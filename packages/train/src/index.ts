export * from './training/index.js';
export * from './evaluation/index.js';
export * from './prediction/index.js';
export * from './calibration/index.js';
export * from './protocols/index.js';
export type { Ranks } from './ranks/index.js';
