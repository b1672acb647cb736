// All that needs no Node.
export * from './architectures/index.js';
export {
  createModel,
  type CreateModelOptions,
  type ForwardOptions,
  type Model,
  type ModelOutputs,
} from './model.js';
export * from './prediction/overlay.js';
export * from './prediction/predictor.js';
export * from './prediction/scores.js';
export { MAX_PREDICTION_PIXELS, MAX_PREDICTION_SIDE, programSize } from './prediction/shapes.js';
export * from './recipes/index.js';
export * from './spec.js';
export * from './storage/format.js';
export * from './storage/weights.js';
