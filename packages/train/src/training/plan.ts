import { BACKBONES } from '@oodseg/backbones';
import { formatSize, InputError, isInputError, scaleFactor, type Size } from '@oodseg/core';
import {
  groundLabelsOf,
  PASTING_PRESETS,
  resolveBatchOptions,
  type BatchOptions,
} from '@oodseg/data-pasting';
import { openDataset, parseDatasetSpec, type DatasetSpec } from '@oodseg/datasets';
import { modelSpec, type ModelSpec } from '@oodseg/models';
import type { AdamOptions } from './adam.js';
import { defaultCrop, DEFAULTS, defaultWarmupSteps, SCENE_DEFAULTS } from './defaults.js';
import { objectiveOf, type Objective } from './objectives/index.js';
import type { Schedule } from './schedule.js';
import type { Settings } from './settings.js';
import { isGenerated, openSources, type Sources, type SourceSpec } from './sources.js';

/** The settings that stay open: the backend and the machine decide, or the run needs none. */
type OpenSetting =
  'negatives' | 'negativeOptions' | 'from' | 'epochs' | 'pasting' | 'precision' | 'workers';

/** A run's settings with every default filled in. It is itself a valid config file. */
export interface TrainingConfig
  extends Required<Omit<Settings, OpenSetting>>, Pick<Settings, OpenSetting> {
  data: string[];
  crop: Size;
  batch: BatchOptions;
  adam: AdamOptions;
}

/** All that is known of a run before a model exists. */
export interface Plan {
  readonly config: TrainingConfig;
  readonly spec: ModelSpec;
  readonly schedule: Schedule;
  readonly objective: Objective;
  readonly sourceSpec: SourceSpec;
  readonly sources: Sources;
  /** That of the first dataset. Absent where it has no validation split. */
  readonly validation?: { readonly data: DatasetSpec; readonly length: number };
  /** Lines for the user. */
  readonly notes: readonly string[];
}

/** 256 crops of 512². */
const MAX_BATCH_PIXELS = 2 ** 26;

function checkBatchSize({ batchSize, crop }: TrainingConfig): void {
  if (batchSize * crop.width * crop.height <= MAX_BATCH_PIXELS) return;
  throw new InputError(
    `${batchSize} crops of ${formatSize(crop)} are over the limit of ${MAX_BATCH_PIXELS} pixels in a batch: lower --batch-size or --crop.`,
  );
}

/** An epoch shows each inlier image once. Whole negatives take up the rest of its batches. */
function epochSteps({ inliers, negatives }: Sources, batchSize: number, share: number): number {
  const inliersPerStep = batchSize * (negatives ? 1 - share : 1);
  if (inliersPerStep > 0) return inliers.length / inliersPerStep;
  throw new InputError('negativeShare is 1, so no batch has an inlier image: use a lower share.');
}

/** A line for each setting that will not do what it seems to. */
function idleSettings(config: TrainingConfig, { needsNegatives }: Objective): string[] {
  const { recipe, negatives, pasting, from, weights, warmupSteps, steps } = config;
  const lines = [
    !needsNegatives && (negatives ?? pasting) && `The ${recipe} recipe uses no negatives.`,
    from && weights !== 'none' && `The weights come from ${from}, so ${weights} is not loaded.`,
    warmupSteps >= steps &&
      `warmupSteps (${warmupSteps}) takes up all ${steps} steps, so the learning rate never falls.`,
  ];
  return lines.filter((line) => typeof line === 'string');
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

/** Lists the data, fills in the defaults that suit it, and refuses what cannot work. */
export async function planRun(given: Settings): Promise<Plan> {
  if (!given.data) throw new InputError('There is nothing to train on: give --data LAYOUT:DIR.');
  const names = [given.data].flat();
  const data = names.map((name) => parseDatasetSpec(name));
  const generated = isGenerated({ data });
  const settings = { ...DEFAULTS, ...(generated && SCENE_DEFAULTS), ...given, data: names };
  const { recipe, negatives, negativeOptions, epochs } = settings;
  const objective = objectiveOf(recipe, settings.lossWeights, settings.recipeOptions);
  const { needsNegatives } = objective;
  const sourceSpec = { data, needsNegatives, negatives, negativeOptions };
  const sources = await openSources(sourceSpec);
  const [{ classes, split }] = sources.datasets;
  if (needsNegatives && !negatives && !generated) {
    throw new InputError(
      `The ${recipe} recipe needs pictures of unknown things: give --negatives DIR (a folder of assorted photos), or use --recipe c-way.`,
    );
  }

  const batch = resolveBatchOptions({
    ...DEFAULTS.batch,
    groundLabels: groundLabelsOf(classes),
    ...(settings.pasting && PASTING_PRESETS[settings.pasting]),
    ...given.batch,
  });
  const spec = modelSpec({
    ...settings,
    classes,
    preprocessing: {
      ...settings.normalization,
      scale: batch.scale,
      shorterSide: batch.shorterSide || undefined,
    },
  });
  const { image } = await sources.inliers.load(0);
  const crop = settings.crop ?? defaultCrop(image, scaleFactor(image, batch));
  const perEpoch = epochSteps(sources, settings.batchSize, batch.negativeShare);
  const steps =
    given.steps ?? (epochs ? Math.max(Math.round(epochs * perEpoch), 1) : settings.steps);
  const config: TrainingConfig = {
    ...settings,
    architecture: spec.architecture,
    backbone: spec.backbone,
    weights: settings.weights ?? (BACKBONES[spec.backbone].hubRepo ? 'imagenet' : 'none'),
    ladder: spec.ladder,
    normalization: { mean: spec.preprocessing.mean, std: spec.preprocessing.std },
    steps,
    recipeOptions: { ...spec.recipeOptions },
    crop: typeof crop === 'number' ? { width: crop, height: crop } : crop,
    batch,
    warmupSteps: settings.warmupSteps ?? defaultWarmupSteps(steps),
    adam: { ...DEFAULTS.adam, ...given.adam },
    lossWeights: Object.fromEntries(
      Object.entries(objective.terms).map(([name, { weight }]) => [name, weight]),
    ),
  };
  checkBatchSize(config);
  const { learningRate, warmupSteps } = config;
  const stepsPerChange = config.schedule === 'cosine-by-epoch' ? perEpoch : 1;
  const schedule = { learningRate, warmupSteps, steps, stepsPerChange };

  const { validation, notes } = await findValidation(data[0], split);
  const datasetNotes = sources.datasets.flatMap((dataset) => dataset.notes);
  const allNotes = [...datasetNotes, ...idleSettings(config, objective), ...notes];
  return { config, spec, schedule, objective, sourceSpec, sources, validation, notes: allNotes };
}
