export { Adam, type AdamOptions, type Parameter } from './adam.js';
export { CHECKPOINT_VERSION } from './checkpoint.js';
export * from './objectives/index.js';
export type { TrainingConfig } from './plan.js';
export { checkWritable, readLog, RUN_FILES, type LogRecord } from './run-folder.js';
export * from './schedule.js';
export {
  overrideSettings,
  readSettings,
  RESUMABLE_SETTINGS,
  settingsSchema,
  type Settings,
} from './settings.js';
export * from './step.js';
export type { StepPosition, TrainingBatch } from './step-inputs.js';
export * from './train.js';
