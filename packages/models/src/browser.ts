// All that needs no Node.
export * from './architectures/index.js';
export {
  createModel,
  type CreateModelOptions,
  type ForwardOptions,
  type Model,
  type ModelOutputs,
} from './model.js';
export { calibrationOf, setCalibration } from './prediction/calibration.js';
export type { Calibration, ScoreCalibration, Statistics } from './prediction/calibration.js';
export { checkSampling, type SamplingOptions } from './prediction/sampled-program.js';
export { instancesOf, instanceThresholdOf } from './prediction/instances.js';
export * from './prediction/overlay.js';
export * from './prediction/predictor.js';
export * from './prediction/score-runner.js';
export * from './prediction/scores.js';
export type { Layout } from './prediction/layout.js';
export type { ViewOptions } from './prediction/view-options.js';
export * from './recipes/index.js';
export * from './spec.js';
export {
  FORMAT_VERSION,
  loadModel,
  loadModelSpec,
  modelFromFiles,
  modelToFiles,
  SPEC_FILE,
  WEIGHTS_FILE,
  type ModelFiles,
} from './storage/format.js';
export * from './storage/packed.js';
export * from './storage/weights.js';
export { trainedTasks, type ExampleCounts, type Tasks } from './tasks.js';
export { modelToLayers } from './export/layers.js';
export { modelToOnnx, type OnnxExport, type OnnxOptions } from './export/onnx.js';
export { quantizeModel } from './prediction/int8.js';
