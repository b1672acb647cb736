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
export type { SamplingOptions } from './prediction/sampled-program.js';
/** @internal */
export { checkSampling } from './prediction/sampled-program.js';
export { instancesOf, instanceThresholdOf } from './prediction/instances.js';
export * from './prediction/overlay.js';
export * from './prediction/predictor.js';
export * from './prediction/score-runner.js';
export {
  type ScoreInputs,
  type StatisticOf,
  type ComputeScore,
  type ScoreDefinition,
  SCORES,
  scoresOf,
  thresholdOf,
} from './prediction/scores.js';
/** @internal */
export { noThresholdMessage, resolveScore } from './prediction/scores.js';
export type { Layout } from './prediction/layout.js';
export type { ViewOptions } from './prediction/view-options.js';
export * from './recipes/index.js';
/** @internal */
export { resolveRecipeOptions } from './recipes/index.js';
export {
  type Preprocessing,
  type Thresholds,
  type ModelSpec,
  type ModelSpecOptions,
  modelSpec,
} from './spec.js';
/** @internal */
export { tasksSchema } from './spec.js';
export {
  loadModel,
  loadModelSpec,
  modelFromFiles,
  modelToFiles,
  type ModelFiles,
} from './storage/format.js';
/** @internal */
export { isPackedFile, SPEC_FILE, WEIGHTS_FILE } from './storage/file-names.js';
export { type PackOptions, packModel, loadPackedSpec, loadPackedModel } from './storage/packed.js';
/** @internal */
export { loadModelAt } from './storage/load-at.js';
export { readVariables, assignVariables } from './storage/weights.js';
/** @internal */
export { backboneFingerprint } from './storage/weights.js';
export { trainedTasks, type ExampleCounts, type Tasks } from './tasks.js';
export { modelToLayers } from './export/layers.js';
export { modelToOnnx, type OnnxExport, type OnnxOptions } from './export/onnx.js';
export { quantizeModel } from './prediction/int8.js';
/** @internal */
export { storePrograms, type Shelf } from './prediction/stored-programs.js';
