import { createModel, type Model } from '@oodseg/models';
import type { Evaluation } from '../evaluation/index.js';
import { ALONE, type Ranks } from '../ranks/index.js';
import { createBatchLoader } from './batches.js';
import type { Checkpoint } from './checkpoint-format.js';
import type { TrainingConfig } from './config.js';
import type { TrainingEvent } from './events.js';
import { notingExcessObjects } from './excess-objects.js';
import { describeStart, modelFrom } from './fine-tune.js';
import { finishRun } from './finish.js';
import { checkListings } from './listings.js';
import { openRun } from './open-run.js';
import { optimise } from './optimise.js';
import { planRun, type Plan } from './plan.js';
import { checkWritable } from './run-folder.js';
import { lockRun } from './run-lock.js';
import { withSavedStep, type Run } from './run-writer.js';
import { normaliseSettings, type Settings } from './settings.js';
import { isStopped } from './stopping.js';
import { byWriter } from './by-writer.js';

/** Options of {@link train}: the settings, and what to do with the run. */
export interface TrainOptions extends Settings {
  /** The run's folder. With several ranks, it must be on a disk that they share. */
  readonly out: string;
  /** Continue the run in `out` with its own settings. If there is none yet, `data` starts one. */
  readonly resume?: boolean;
  /** `false` leaves out the evaluation at the end. */
  readonly evaluate?: boolean;
  /** The processes that share each batch. All of them make this call. Default: this one alone. */
  readonly ranks?: Ranks;
  /** Stops the run, on every rank, after the current step or within a validation, and saves it. */
  readonly signal?: AbortSignal;
  /** Called with each {@link TrainingEvent}, such as a finished step. */
  readonly onEvent?: (event: TrainingEvent) => void;
}

/** How a run ended. Its model is in its folder, for `loadModel`. */
export interface TrainingResult {
  readonly config: TrainingConfig;
  /** The last step done. */
  readonly step: number;
  /** Whether the signal of any rank ended it. */
  readonly stopped: boolean;
  /** Of a run that was not stopped, on the first dataset's validation split if it has one. */
  readonly evaluation?: Evaluation;
}

/** A resumed model gets its values from the checkpoint, so it needs no pretrained weights or source. */
async function startModel({ spec, config }: Plan, checkpoint?: Checkpoint): Promise<Model> {
  if (!checkpoint) {
    return config.from ? modelFrom(config.from, spec, config.seed) : createModel(spec, config);
  }
  const model = await createModel(spec, { weights: 'none' });
  const pretrained = new Set(checkpoint.pretrained);
  return { ...model, isPretrained: (name) => pretrained.has(name) };
}

/** A finished run makes no more batches, so its images may change. */
function checkSameImages({ listings, config }: Plan, { checkpoint, out }: Run): void {
  if (!checkpoint || checkpoint.step === config.steps) return;
  checkListings(listings, checkpoint.listings, {
    when: `when step ${checkpoint.step} was saved`,
    remedy: `restore them, or train on from the model with --from ${out} and another --out`,
  });
}

async function runToEnd(plan: Plan, run: Run, note: (text: string) => void): Promise<number> {
  const { config, spec, notes } = plan;
  notes.forEach((text) => note(text));
  if (config.from && !run.checkpoint) note(await describeStart(config.from, spec));
  const model = await startModel(plan, run.checkpoint);
  try {
    const loader = notingExcessObjects(await createBatchLoader(plan, note), note);
    try {
      await loader.checkFiles();
      return await optimise(model, plan, loader, run);
    } finally {
      await loader.close();
    }
  } finally {
    model.dispose();
  }
}

/**
 * Trains a model on the active backend and writes the run to `out`. The same settings give the same
 * weights on the same CPU, however often the run is stopped and resumed.
 */
export async function train(options: TrainOptions): Promise<TrainingResult> {
  const { out, resume, evaluate = true, ranks = ALONE, signal, onEvent, ...given } = options;
  const emit = (event: TrainingEvent): void => onEvent?.(event);
  const note = (text: string): void => emit({ type: 'note', text });
  const settings = normaliseSettings(given);
  await checkWritable(out);
  const lock = ranks.rank === 0 ? await lockRun(out) : undefined;
  try {
    if (lock?.isExclusive === false) {
      note(`${out} cannot be locked on this system: see to it that no other process trains there.`);
    }
    const opened = await byWriter(ranks, () => openRun(out, settings, { resume, note }));
    const run = { ...opened, out, ranks, signal, emit };
    const plan = await planRun(run.settings, ranks);
    checkSameImages(plan, run);
    const step = await runToEnd(plan, run, note);
    const result = { config: plan.config, step, stopped: await isStopped(run) };
    if (result.stopped || !plan.validation || !evaluate) return result;
    const evaluation = await finishRun(plan, plan.validation.data, run).catch((error: unknown) => {
      throw withSavedStep(error, step);
    });
    return { ...result, evaluation };
  } finally {
    await lock?.release();
  }
}
