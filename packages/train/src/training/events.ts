import type { TrainingConfig } from './config.js';
import type { LogRecord, Validation } from './log.js';

/** What a run tells its caller as it goes. */
export type TrainingEvent =
  | { readonly type: 'note'; readonly text: string }
  /** The data and the model are ready. `step` steps were done before. */
  | {
      readonly type: 'start';
      readonly config: TrainingConfig;
      readonly images: number;
      readonly step: number;
    }
  | { readonly type: 'step'; readonly record: LogRecord; readonly steps: number }
  | { readonly type: 'checkpoint'; readonly step: number; readonly steps: number }
  /** Every `validateEvery` steps, after their checkpoint. */
  | { readonly type: 'validation'; readonly step: number; readonly validation: Validation }
  /** Progress of the calibration, if there is one, and the evaluation at the end. */
  | { readonly type: 'calibration' | 'evaluation'; readonly done: number; readonly total: number };
