import { setImmediate } from 'node:timers/promises';
import { InputError, isInputError } from '@oodseg/core';
import type { Ranks } from '../ranks/index.js';
import { checkpointPace } from './checkpoint-pace.js';
import type { TrainingConfig } from './config.js';
import type { DivergenceWatch } from './divergence.js';
import type { LogRecord } from './log.js';
import { learningRateAt, type Schedule } from './schedule.js';
import type { TrainingBatch } from './step-inputs.js';
import type { TrainingStep } from './step.js';
import { isStopped, type Stoppable } from './stopping.js';

/** What the loop runs, and where its results go. */
export interface Loop extends Stoppable {
  readonly config: TrainingConfig;
  readonly schedule: Schedule;
  readonly stepsPerEpoch: number;
  readonly trainingStep: TrainingStep;
  readonly watch: DivergenceWatch;
  /** Validates after `step` and logs that. False if the signal cut it short. */
  readonly validate?: (step: number) => Promise<boolean>;
  /** The log's last line, of the step that the loop starts after. */
  readonly lastRecord?: LogRecord;
  /** This rank's parts of the batch of `step`. */
  parts(step: number): Promise<TrainingBatch[]>;
  log(record: LogRecord): Promise<void>;
  save(step: number): Promise<void>;
}

/** The value of `reading`, unless bad input stopped it on any rank. */
async function readOnAll<Value>(ranks: Ranks, reading: Promise<Value>): Promise<Value> {
  const own = await reading.then(
    () => undefined,
    (error: unknown) => {
      if (!isInputError(error)) throw error;
      return error.message;
    },
  );
  const fault = (await ranks.gather(own)).find((message) => message !== undefined);
  if (fault !== own) throw new InputError(String(fault));
  return reading;
}

/** Runs the steps after `start` until the end or the signal, and returns the last, which is saved. */
export async function runSteps(loop: Loop, start: number): Promise<number> {
  const { config, trainingStep, watch, ranks } = loop;
  const pace = checkpointPace(config.checkpointEvery, ranks);
  /** The step that the device is working on. Its loss is read once the next is queued. */
  let running: Promise<LogRecord> | undefined;

  async function take(step: number, parts: TrainingBatch[]): Promise<LogRecord> {
    const learningRate = learningRateAt(step, loop.schedule);
    const done = { progress: (step - 1) / config.steps, epoch: (step - 1) / loop.stepsPerEpoch };
    const { loss, terms, skipped } = await trainingStep.run(parts, { step, learningRate, ...done });
    return { step, loss, terms, learningRate, ...(skipped && { skipped }) };
  }

  async function log(record: LogRecord): Promise<void> {
    await loop.log(record);
    watch.check(record);
  }

  /** A bad file is no fault of the weights, so the steps before it are kept. */
  async function partsOrSave(step: number): Promise<TrainingBatch[]> {
    try {
      return await readOnAll(ranks, loop.parts(step));
    } catch (error) {
      if (step === start + 1 || !isInputError(error)) throw error;
      if (running) await log(await running);
      await loop.save(step - 1);
      throw error;
    }
  }

  const validatorAt = (step: number): Loop['validate'] =>
    config.validateEvery > 0 && step % config.validateEvery === 0 ? loop.validate : undefined;

  // A run that ended within a validation still owes it.
  const owesValidation = loop.lastRecord?.step === start && !loop.lastRecord.validation;
  if (owesValidation && (await validatorAt(start)?.(start)) === false) return start;

  try {
    for (let step = start + 1; step <= config.steps; step++) {
      const previous = running;
      running = take(step, await partsOrSave(step));
      // Its failure is raised when it is read.
      running.catch(() => undefined);
      if (previous) await log(await previous);
      // Ranks exchange things in one order, so nothing else may start before the step's are done.
      if (ranks.size > 1) await running;
      // Lets signals in on backends that never leave this thread.
      await setImmediate();

      const validate = validatorAt(step);
      const stops = step === config.steps || (await isStopped(loop));
      // From its first checkpoint on, a fine-tuning run no longer needs the model that it started from.
      const leavesSource = step === 1 && config.from !== undefined;
      if (!(validate || stops || leavesSource || (await pace.isDue(step)))) continue;
      const record = await running;
      running = undefined;
      await log(record);
      // The weights that made a step bad must not replace a checkpoint, unless the run ends here.
      const isBad = watch.isBad(record);
      // Saving comes first: validation is long, and its whole images take the most memory.
      if (!isBad) await pace.timing(() => loop.save(step));
      const isCutShort = (await validate?.(step)) === false;
      if (!stops && !isCutShort) continue;
      if (isBad) await loop.save(step);
      return step;
    }
    return start;
  } finally {
    await Promise.allSettled([running]);
  }
}
