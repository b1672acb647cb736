import { formatSize, InputError } from '@oodseg/core';
import type { TrainingConfig } from './config.js';
import type { Objective } from './objectives/index.js';
import type { Settings } from './settings.js';
import type { Sources } from './sources.js';

/** 256 crops of 512². */
const MAX_BATCH_PIXELS = 2 ** 26;

/** Refuses a batch that gives each of `rankCount` processes more than the limit. */
export function checkBatchSize({ batchSize, crop }: TrainingConfig, rankCount: number): void {
  if (Math.ceil(batchSize / rankCount) * crop.width * crop.height <= MAX_BATCH_PIXELS) return;
  throw new InputError(
    `${batchSize} crops of ${formatSize(crop)} are over the limit of ${MAX_BATCH_PIXELS} pixels for each process: lower --batch-size or --crop.`,
  );
}

function hasPlainCrossEntropy({ terms }: Objective): boolean {
  return Object.values(terms).some((term) => term.takesPartialLabels);
}

/** A line for each setting that will not do what it seems to. */
export function idleSettings(
  given: Settings,
  config: TrainingConfig,
  objective: Objective,
): string[] {
  const { needsNegatives, weighsClasses } = objective;
  const { recipe, negatives, pasting, batch, from, weights, warmupSteps, steps } = config;
  const lines = [
    !needsNegatives &&
      (negatives ?? (batch.decoyCount[1] === 0 && pasting)) &&
      `The ${recipe} recipe uses no negatives.`,
    (given.classWeights ?? 'none') !== 'none' &&
      !weighsClasses &&
      !hasPlainCrossEntropy(objective) &&
      `The ${recipe} recipe uses no classWeights.`,
    from && weights !== 'none' && `The weights come from ${from}, so ${weights} is not loaded.`,
    warmupSteps >= steps &&
      `warmupSteps (${warmupSteps}) takes up all ${steps} steps, so the learning rate never falls.`,
  ];
  return lines.filter((line) => typeof line === 'string');
}

/** Refuses data that the objective cannot learn from. */
export function checkObjective(
  { recipe, negatives }: Settings,
  objective: Objective,
  { labelGroups }: Sources,
  generated: boolean,
): void {
  if (objective.needsNegatives && !negatives && !generated) {
    throw new InputError(
      `The ${recipe} recipe needs pictures of unknown things: give --negatives DIR (a folder of assorted photos), or use --recipe c-way.`,
    );
  }
  if (labelGroups.length > 0 && !hasPlainCrossEntropy(objective)) {
    throw new InputError(
      `The ${recipe} recipe cannot learn from a class that covers several others: give --data only datasets with the same classes, or use --recipe two-head or c-way.`,
    );
  }
}
