// What a run writes as it goes. Rank 0 does the writing, and every rank tells its caller.
import { rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { saveModel } from '@oodseg/models';
import { openTensorBoardLog } from '../tensorboard/index.js';
import { writeCheckpoint } from './checkpoint-files.js';
import { takeCheckpoint, type TrainingState } from './checkpoint.js';
import type { TrainingConfig } from './config.js';
import { Divergence } from './divergence.js';
import type { TrainingEvent } from './events.js';
import { addValidation, appendToLog, flushLog, type LogRecord, type Validation } from './log.js';
import type { OpenedRun } from './open-run.js';
import { createRun, RUN_FILES } from './run-folder.js';
import type { Stoppable } from './stopping.js';
import { byWriter } from './by-writer.js';

/** A run that is under way in this process. */
export interface Run extends OpenedRun, Stoppable {
  readonly out: string;
  emit(event: TrainingEvent): void;
}

/** Keeps a run's folder up with its training. */
export interface RunWriter {
  log(record: LogRecord): Promise<void>;
  logValidation(step: number, validation: Validation): Promise<void>;
  save(step: number): Promise<void>;
  /** Removes what only an unfinished run needs. */
  finish(): Promise<void>;
  /** Adds to the message of an error that ends the run what is left of it. */
  explain(error: unknown): unknown;
}

/** `error`, whose message now says that the run is saved at `step`. */
export function withSavedStep(error: unknown, step: number): unknown {
  if (!(error instanceof Error)) return error;
  const remedy = error instanceof Divergence ? '' : ': then add --resume';
  error.message = `${error.message} Step ${step} is saved${remedy}.`;
  return error;
}

export function createRunWriter(run: Run, config: TrainingConfig, state: TrainingState): RunWriter {
  const { out, ranks, emit } = run;
  const { steps } = config;
  let saved = run.checkpoint?.step;
  const board = openTensorBoardLog(join(out, RUN_FILES.tensorBoard), saved ?? 0);
  return {
    async log(record) {
      if (ranks.rank === 0) {
        // Only now, so that a start that fails leaves nothing to block the next try.
        if (record.step === 1 && run.isNew) await createRun(out, config);
        await appendToLog(out, record);
        await board.append(record);
      }
      emit({ type: 'step', record, steps });
    },
    async logValidation(step, validation) {
      if (ranks.rank === 0) {
        await addValidation(out, step, validation);
        await board.append({ step, validation });
      }
      emit({ type: 'validation', step, validation });
    },
    async save(step) {
      await byWriter(ranks, async () => {
        await flushLog(out);
        await writeCheckpoint(out, await takeCheckpoint(out, state, step));
        saved = step;
        await saveModel(state.model, out);
      });
      saved = step;
      emit({ type: 'checkpoint', step, steps });
    },
    finish: () =>
      byWriter(ranks, async () => {
        const ownFeatures = resolve(out, RUN_FILES.features);
        await rm(join(out, RUN_FILES.previousCheckpoint), { force: true });
        if (config.featureCache !== ownFeatures)
          await rm(ownFeatures, { recursive: true, force: true });
      }),
    explain: (error) => (saved === undefined ? error : withSavedStep(error, saved)),
  };
}
