export { Adam, type AdamOptions, type Parameter } from './adam.js';
export { CHECKPOINT_VERSION } from './checkpoint-format.js';
export type { TrainingConfig } from './config.js';
export type { TrainingEvent } from './events.js';
export { readLog, type LogRecord } from './log.js';
export * from './objectives/index.js';
export { checkWritable, RUN_FILES } from './run-folder.js';
export { lockRun, type RunLock } from './run-lock.js';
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
