export { Adam, type AdamOptions, type Parameter } from './adam.js';
export type { TrainingConfig } from './config.js';
export type { TrainingEvent } from './events.js';
export { readLog, type LogRecord, type Validation } from './log.js';
export * from './objectives/index.js';
export { RUN_FILES } from './run-folder.js';
/** @internal */
export { checkWritable } from './run-folder.js';
export { lockRun, type RunLock } from './run-lock.js';
export * from './schedule.js';
export { overrideSettings, readSettings, RESUMABLE_SETTINGS, type Settings } from './settings.js';
export * from './step.js';
export type { StepPosition, TrainingBatch } from './step-inputs.js';
export * from './train.js';
