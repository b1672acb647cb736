// The entry `@oodseg/train/score`. Nothing that it imports may load TensorFlow.js.
export type { Evaluation, Figures } from './evaluation.js';
export type { ScoringOptions } from './score-dataset.js';
export * from './score-predictions.js';
