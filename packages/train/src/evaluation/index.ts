export * from './evaluate-model.js';
export * from './score.js';
export type { TestSetSpec } from './test-set.js';
