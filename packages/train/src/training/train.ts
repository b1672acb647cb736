import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { createModel, type Model } from '@oodseg/models';
import { evaluateModel, type Evaluation } from '../evaluation/index.js';
import { createBatchLoader, type BatchLoader } from './batches.js';
import {
  catchUpModel,
  readCheckpoint,
  restoreCheckpoint,
  saveCheckpoint,
  type Checkpoint,
} from './checkpoint.js';
import { watchDivergence } from './divergence.js';
import { notingExcessObjects } from './excess-objects.js';
import { openFeatureCache, type FeatureCache } from './feature-cache.js';
import { describeStart, inheritSettings, modelFrom } from './fine-tune.js';
import { finishRun } from './finish.js';
import { runSteps } from './loop.js';
import { planRun, type Plan, type TrainingConfig } from './plan.js';
import { appendToLog, checkUnused, checkWritable, createRun } from './run-folder.js';
import { readLog, RUN_FILES, settingsToResume, trimLog, type LogRecord } from './run-folder.js';
import { normaliseSettings, type Settings } from './settings.js';
import { createTrainingStep } from './step.js';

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
  /** Progress of the calibration, if there is one, and the evaluation at the end. */
  | { readonly type: 'calibration' | 'evaluation'; readonly done: number; readonly total: number };

/** Options of {@link train}: the settings, and what to do with the run. */
export interface TrainOptions extends Settings {
  /** The run's folder. */
  readonly out: string;
  /** Continue the run in `out` with its own settings. */
  readonly resume?: boolean;
  /** `false` leaves out the evaluation at the end. */
  readonly evaluate?: boolean;
  /** Stops the run after the current step, and saves it. */
  readonly signal?: AbortSignal;
  readonly onEvent?: (event: TrainingEvent) => void;
}

/** How a run ended. Its model is in its folder, for `loadModel`. */
export interface TrainingResult {
  readonly config: TrainingConfig;
  /** The last step done: below `config.steps` if the signal stopped the run. */
  readonly step: number;
  /** Of a run that was not stopped, on the first dataset's validation split if it has one. */
  readonly evaluation?: Evaluation;
}

type RunOptions = Omit<TrainOptions, keyof Settings>;

function settingsOf(
  out: string,
  settings: Settings,
  resume?: boolean,
): Settings | Promise<Settings> {
  if (resume) return settingsToResume(out, settings);
  checkUnused(out);
  return settings.from ? inheritSettings(settings.from, settings) : settings;
}

/** A resumed model gets its values from the checkpoint, so it needs no pretrained weights or source. */
async function startModel({ spec, config }: Plan, checkpoint?: Checkpoint): Promise<Model> {
  if (!checkpoint) {
    return config.from ? modelFrom(config.from, spec, config.seed) : createModel(spec, config);
  }
  const model = await createModel(spec, { weights: 'none' });
  return { ...model, isPretrained: (name) => checkpoint.pretrained.has(name) };
}

function withMaps(loader: BatchLoader, cache: FeatureCache): Pick<BatchLoader, 'batch'> {
  return {
    async batch(step) {
      const batch = await loader.batch(step);
      return { ...batch, maps: await cache.mapsOf(batch) };
    },
  };
}

async function optimise(
  model: Model,
  { config, schedule, objective, classWeights, stepsPerEpoch, sources, validation }: Plan,
  loader: BatchLoader,
  checkpoint: Checkpoint | undefined,
  { out, resume, signal, onEvent }: RunOptions,
): Promise<number> {
  const { steps } = config;
  const start = checkpoint?.step ?? 0;
  const { labelGroups } = sources;
  const ownFeatures = join(out, RUN_FILES.features);
  let cache: FeatureCache | undefined;
  const trainingStep = createTrainingStep(model, {
    ...config,
    objective,
    classWeights,
    labelGroups,
  });
  const state = {
    model,
    optimizer: trainingStep.optimizer,
    objectiveState: trainingStep.objectiveState,
  };
  try {
    if (checkpoint) {
      restoreCheckpoint(state, checkpoint);
      checkpoint.tensors.clear();
      await catchUpModel(out, model);
    }
    if (resume) await trimLog(out, start);
    if (config.freezeBackbone && config.distinctBatches) {
      cache = await openFeatureCache(model, config.featureCache ?? ownFeatures);
    }
    const watch = watchDivergence(out, steps, await readLog(out));
    onEvent?.({ type: 'start', config, images: sources.inliers.length, step: start });
    const last = await runSteps(
      {
        ...{ watch, config, schedule, stepsPerEpoch, trainingStep, signal },
        loader: cache ? withMaps(loader, cache) : loader,
        validate:
          validation &&
          (async () => {
            const { miou, ap } = await evaluateModel({
              model,
              data: validation.data,
              instances: false,
              bootstrap: 0,
            });
            return { miou, ap };
          }),
        async log(record) {
          // Only now, so that a start that fails leaves nothing to block the next try.
          if (record.step === 1 && !resume) await createRun(out, config);
          await appendToLog(out, record);
          onEvent?.({ type: 'step', record, steps });
          watch.check(record);
        },
        async save(step) {
          await saveCheckpoint(out, state, step);
          onEvent?.({ type: 'checkpoint', step, steps });
        },
      },
      start,
    );
    if (cache && !config.featureCache && last === steps) {
      await rm(ownFeatures, { recursive: true, force: true });
    }
    return last;
  } finally {
    cache?.dispose();
    trainingStep.dispose();
  }
}

/**
 * Trains a model on the active backend and writes the run to `out`. The same settings give the same
 * weights on the same CPU, however often the run is stopped and resumed.
 */
export async function train(options: TrainOptions): Promise<TrainingResult> {
  const { out, resume, evaluate = true, signal, onEvent, ...given } = options;
  const settings = normaliseSettings(given);
  await checkWritable(out);
  const plan = await planRun(await settingsOf(out, settings, resume));
  const { config, validation } = plan;
  const onNote = (text: string): void => onEvent?.({ type: 'note', text });
  plan.notes.forEach((text) => onNote(text));
  const checkpoint = resume ? await readCheckpoint(out) : undefined;
  if (config.from && !checkpoint) onNote(await describeStart(config.from, plan.spec));

  const model = await startModel(plan, checkpoint);
  let step: number;
  try {
    const loader = notingExcessObjects(await createBatchLoader(plan), onNote);
    try {
      await loader.checkFiles();
      step = await optimise(model, plan, loader, checkpoint, { out, resume, signal, onEvent });
    } finally {
      await loader.close();
    }
  } finally {
    model.dispose();
  }
  if (signal?.aborted || !validation || !evaluate) return { config, step };
  const evaluation = await finishRun(out, plan, validation.data, {
    onNote,
    onCalibration: (done, total) => onEvent?.({ type: 'calibration', done, total }),
    onEvaluation: (done, total) => onEvent?.({ type: 'evaluation', done, total }),
  });
  return { config, step, evaluation };
}
