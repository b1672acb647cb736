import { setImmediate } from 'node:timers/promises';
import { InputError, isInputError } from '@oodseg/core';
import type { Batch } from '@oodseg/data-pasting';
import type { BatchLoader } from './batches.js';
import type { DivergenceWatch } from './divergence.js';
import type { TrainingConfig } from './plan.js';
import type { LogRecord } from './run-folder.js';
import { learningRateAt, type Schedule } from './schedule.js';
import type { TrainingStep } from './step.js';

/** What the loop runs, and where its results go. */
export interface Loop {
  readonly config: TrainingConfig;
  readonly schedule: Schedule;
  readonly stepsPerEpoch: number;
  readonly loader: Pick<BatchLoader, 'batch'>;
  readonly trainingStep: TrainingStep;
  readonly watch: DivergenceWatch;
  readonly signal?: AbortSignal;
  readonly validate?: () => Promise<LogRecord['validation']>;
  log(record: LogRecord): Promise<void>;
  save(step: number): Promise<void>;
}

/** Runs the steps after `start` until the end or the signal, and returns the last, which is saved. */
export async function runSteps(loop: Loop, start: number): Promise<number> {
  const { config, loader, trainingStep, watch, signal } = loop;
  /** The step that the device is working on. Its loss is read once the next is queued. */
  let running: Promise<LogRecord> | undefined;

  function queue(step: number, batch: Batch): Promise<LogRecord> {
    const learningRate = learningRateAt(step, loop.schedule);
    const done = { progress: (step - 1) / config.steps, epoch: (step - 1) / loop.stepsPerEpoch };
    const record = trainingStep
      .run(batch, { step, learningRate, ...done })
      .then(({ loss, terms, skipped }) => ({
        step,
        loss,
        terms,
        learningRate,
        ...(skipped && { skipped }),
      }));
    // Its failure is raised when it is read.
    record.catch(() => undefined);
    return record;
  }

  /** A bad file is no fault of the weights, so the steps up to `done` are kept. */
  async function readOrSave<Value>(reading: Promise<Value>, done: number): Promise<Value> {
    try {
      return await reading;
    } catch (error) {
      if (done === start || !isInputError(error)) throw error;
      if (running) await loop.log(await running);
      await loop.save(done);
      throw new InputError(`${error.message} Step ${done} is saved: then add --resume.`);
    }
  }

  try {
    for (let step = start + 1; step <= config.steps; step++) {
      const previous = running;
      running = queue(step, await readOrSave(loader.batch(step), step - 1));
      if (previous) await loop.log(await previous);
      // Lets signals in on backends that never leave this thread.
      await setImmediate();

      const isDue = (every: number): boolean => every > 0 && step % every === 0;
      const validate = isDue(config.validateEvery) ? loop.validate : undefined;
      const stops = step === config.steps || signal?.aborted;
      // From its first checkpoint on, a fine-tuning run no longer needs the model that it started from.
      const leavesSource = step === 1 && config.from !== undefined;
      const saves = stops || leavesSource || isDue(config.checkpointEvery);
      if (!validate && !saves) continue;
      const record = await running;
      const validation = validate && (await readOrSave(validate(), step));
      running = undefined;
      await loop.log({ ...record, ...(validation && { validation }) });
      // The weights that made a step bad must not replace a checkpoint, unless the run ends here.
      if (stops || (saves && !watch.isBad(record))) await loop.save(step);
      if (stops) return step;
    }
    return start;
  } finally {
    await Promise.allSettled([running]);
  }
}
