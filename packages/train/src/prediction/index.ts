// Also the entry `@oodseg/train/predict`, which loads nothing of training or evaluation.
export type { PredictFailure } from './job.js';
export * from './predict-files.js';
