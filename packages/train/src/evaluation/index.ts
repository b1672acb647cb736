export * from './evaluate-model.js';
export * from './score.js';
