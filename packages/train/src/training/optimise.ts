// From a model and its batches to the last step of a run.
import { join } from 'node:path';
import type { Model } from '@oodseg/models';
import type { BatchLoader } from './batches.js';
import { catchUpModel, restoreCheckpoint } from './checkpoint.js';
import type { TrainingConfig } from './config.js';
import { watchDivergence } from './divergence.js';
import { openFeatureCache, type FeatureCache } from './feature-cache.js';
import { runSteps, type Loop } from './loop.js';
import type { Plan } from './plan.js';
import { RUN_FILES } from './run-folder.js';
import { createRunWriter, type Run, type RunWriter } from './run-writer.js';
import { createTrainingStep } from './step.js';
import type { TrainingBatch } from './step-inputs.js';
import { validate } from './validate.js';
import { byWriter } from './by-writer.js';

/** Where a frozen backbone's features are kept: nowhere, if no step would read them again. */
function featureFolder(out: string, config: TrainingConfig): string | undefined {
  const { featureCache, steps, distinctBatches = steps } = config;
  return featureCache ?? (distinctBatches < steps ? join(out, RUN_FILES.features) : undefined);
}

function partsFrom(loader: BatchLoader, cache?: FeatureCache): Loop['parts'] {
  return async (step) => {
    const parts: TrainingBatch[] = [];
    for (const part of await loader.parts(step)) {
      parts.push({ ...part, maps: await cache?.mapsOf(part) });
    }
    return parts;
  };
}

function validator(model: Model, plan: Plan, run: Run, writer: RunWriter): Loop['validate'] {
  const data = plan.validation?.data;
  if (!data) return undefined;
  return async (step) => {
    const validation = await validate(model, data, run);
    if (validation) await writer.logValidation(step, validation);
    return validation !== undefined;
  };
}

/** Trains `model` from the run's checkpoint, if it has one, and returns the last step done. */
export async function optimise(
  model: Model,
  plan: Plan,
  loader: BatchLoader,
  run: Run,
): Promise<number> {
  const { config, schedule, objective, classWeights, stepsPerEpoch, sources } = plan;
  const { out, ranks, signal, checkpoint, emit } = run;
  const start = checkpoint?.step ?? 0;
  const trainingStep = createTrainingStep(model, {
    ...config,
    ...{ objective, classWeights, labelGroups: sources.labelGroups, ranks },
  });
  const state = { ...trainingStep, model, listings: plan.listings };
  const writer = createRunWriter(run, config, state);
  const watch = watchDivergence(out, config.steps, run.log, (text) => emit({ type: 'note', text }));
  let cache: FeatureCache | undefined;
  try {
    if (checkpoint) {
      restoreCheckpoint(out, state, checkpoint);
      checkpoint.tensors.clear();
      await byWriter(ranks, () => catchUpModel(out, model));
    }
    if (config.freezeBackbone && config.distinctBatches) {
      cache = await openFeatureCache(model, featureFolder(out, config));
    }
    emit({ type: 'start', config, images: sources.inliers.length, step: start });
    const loop: Loop = {
      ...{ config, schedule, stepsPerEpoch, trainingStep, watch, ranks, signal },
      ...{ log: writer.log, save: writer.save },
      parts: partsFrom(loader, cache),
      validate: validator(model, plan, run, writer),
      lastRecord: run.log.at(-1),
    };
    const last = await runSteps(loop, start).catch((error: unknown) => {
      throw writer.explain(error);
    });
    if (last === config.steps) await writer.finish();
    return last;
  } finally {
    cache?.dispose();
    trainingStep.dispose();
  }
}
