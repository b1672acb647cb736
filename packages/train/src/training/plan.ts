import { BACKBONES } from '@oodseg/backbones';
import { InputError, isInputError, scaleFactor, thingLabels } from '@oodseg/core';
import { groundLabelsOf, PASTING_PRESETS, resolveBatchOptions } from '@oodseg/data-pasting';
import { openDataset, parseDatasetSpec, type DatasetSpec } from '@oodseg/datasets';
import { modelSpec, type ModelSpec } from '@oodseg/models';
import { ALONE, type Ranks } from '../ranks/index.js';
import { withDefaults } from './architecture-defaults.js';
import type { TrainingConfig } from './config.js';
import { defaultCrop, defaultDistinctBatches, DEFAULTS, defaultWarmupSteps } from './defaults.js';
import { listingsOf, type FolderListing } from './listings.js';
import { objectiveOf, type Objective } from './objectives/index.js';
import { partsOf, type Part } from './parts.js';
import { checkBatchSize, checkObjective, idleSettings } from './plan-checks.js';
import type { Schedule } from './schedule.js';
import type { Settings } from './settings.js';
import {
  isGenerated,
  openInliers,
  openNegativeSource,
  type Sources,
  type SourceSpec,
} from './sources.js';
import { chooseTasks, weighClasses } from './survey.js';
import type { TargetSpec } from './targets.js';

/** All that is known of a run before a model exists. */
export interface Plan {
  readonly config: TrainingConfig;
  readonly spec: ModelSpec;
  readonly schedule: Schedule;
  readonly stepsPerEpoch: number;
  /** This rank's, of each batch. */
  readonly parts: readonly Part[];
  readonly objective: Objective;
  readonly classWeights?: readonly number[];
  readonly targets: TargetSpec;
  readonly sourceSpec: SourceSpec;
  readonly sources: Sources;
  readonly listings: readonly FolderListing[];
  /** That of the first dataset. Absent where it has no validation split. */
  readonly validation?: { readonly data: DatasetSpec; readonly length: number };
  /** Lines for the user. */
  readonly notes: readonly string[];
}

/** An epoch shows each inlier image once. Whole negatives take up the rest of its batches. */
function epochSteps({ inliers, negatives }: Sources, batchSize: number, share: number): number {
  const inliersPerStep = batchSize * (negatives ? 1 - share : 1);
  if (inliersPerStep > 0) return inliers.length / inliersPerStep;
  throw new InputError('negativeShare is 1, so no batch has an inlier image: use a lower share.');
}

async function findValidation(
  data: DatasetSpec,
  trainingSplit: string | undefined,
): Promise<Pick<Plan, 'validation' | 'notes'>> {
  try {
    const { split, length } = await openDataset(data, 'evaluate');
    if (split !== trainingSplit)
      return { validation: { data: { ...data, split }, length }, notes: [] };
    return { notes: [`${data.dir} has no validation split, so the model will not be evaluated.`] };
  } catch (error) {
    if (!isInputError(error)) throw error;
    return { notes: [`The model will not be evaluated. ${error.message}`] };
  }
}

function targetsOf({ architecture, tasks, classes }: ModelSpec, maxInstances?: number): TargetSpec {
  const things = thingLabels(classes);
  const instances = tasks?.instances ? architecture : undefined;
  return { instances, depth: Boolean(tasks?.depth), things, maxInstances };
}

/** Lists the data, fills in the defaults that suit it, and refuses what cannot work. */
export async function planRun(given: Settings, ranks: Ranks = ALONE): Promise<Plan> {
  if (!given.data) throw new InputError('There is nothing to train on: give --data LAYOUT:DIR.');
  const names = [given.data].flat();
  const data = names.map((name) => parseDatasetSpec(name));
  const generated = isGenerated({ data });
  const settings = { ...withDefaults(given, generated), data: names };
  const { negatives, negativeOptions, epochs } = settings;
  const parts = partsOf(settings, ranks);
  const labelled = await openInliers({ data });
  const [{ classes, split }] = labelled.datasets;

  const batch = resolveBatchOptions({
    ...settings.batch,
    groundLabels: groundLabelsOf(classes),
    ...(settings.pasting && PASTING_PRESETS[settings.pasting]),
    ...given.batch,
  });
  const spec = modelSpec({
    ...settings,
    classes,
    tasks: await chooseTasks(settings, labelled),
    preprocessing: {
      ...settings.normalization,
      scale: batch.scale,
      shorterSide: batch.shorterSide || undefined,
    },
  });
  const objective = objectiveOf(spec, settings.lossWeights);
  const reading = { data, needsNegatives: objective.needsNegatives, negatives, negativeOptions };
  const sources = { ...labelled, negatives: await openNegativeSource(reading) };
  checkObjective(settings, objective, sources, generated);
  const { image } = await sources.inliers.load(0);
  const crop = settings.crop ?? defaultCrop(image, scaleFactor(image, batch));
  const stepsPerEpoch = epochSteps(sources, settings.batchSize, batch.negativeShare);
  const steps =
    given.steps ?? (epochs ? Math.max(Math.round(epochs * stepsPerEpoch), 1) : settings.steps);
  const { hubRepo, frozenByDefault } = BACKBONES[spec.backbone];
  const weights = settings.weights ?? (hubRepo ? 'imagenet' : 'none');
  const isPretrained = weights !== 'none' || settings.from !== undefined;
  const { freezeBackbone = Boolean(frozenByDefault) && isPretrained } = settings;
  const config: TrainingConfig = {
    ...settings,
    ...{ architecture: spec.architecture, backbone: spec.backbone, weights, freezeBackbone },
    ...{ ladder: spec.ladder, width: spec.width, tasks: spec.tasks, detector: spec.detector },
    normalization: { mean: spec.preprocessing.mean, std: spec.preprocessing.std },
    steps,
    distinctBatches:
      settings.distinctBatches ?? (freezeBackbone ? defaultDistinctBatches(steps) : undefined),
    recipeOptions: { ...spec.recipeOptions },
    crop: typeof crop === 'number' ? { width: crop, height: crop } : crop,
    batch,
    warmupSteps: settings.warmupSteps ?? defaultWarmupSteps(steps),
    adam: { ...DEFAULTS.adam, ...settings.adam },
    classWeights: settings.classWeights ?? (objective.weighsClasses ? 'frequency' : 'none'),
    lossWeights: Object.fromEntries(
      Object.entries(objective.terms).map(([name, { weight }]) => [name, weight]),
    ),
  };
  checkBatchSize(config, ranks.size);
  const schedule: Schedule = {
    ...{ learningRate: config.learningRate, warmupSteps: config.warmupSteps, steps },
    decay: config.schedule === 'poly' ? 'poly' : 'cosine',
    stepsPerChange: config.schedule === 'cosine-by-epoch' ? stepsPerEpoch : 1,
  };

  const targets = targetsOf(spec, settings.maxInstances);
  const truth = { instances: Boolean(targets.instances) || targets.depth, depth: targets.depth };
  const { validation, notes } = await findValidation(data[0], split);
  const datasetNotes = sources.datasets.flatMap((dataset) => dataset.notes);
  return {
    ...{ config, spec, schedule, stepsPerEpoch, objective, targets, sources, validation, parts },
    classWeights: await weighClasses(config.classWeights, spec, sources),
    sourceSpec: { ...reading, parts: truth },
    listings: listingsOf(reading, sources),
    notes: [...datasetNotes, ...idleSettings(given, config, objective), ...notes],
  };
}
