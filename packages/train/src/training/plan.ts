import { BACKBONES } from '@oodseg/backbones';
import { formatSize, InputError, isInputError, type Size } from '@oodseg/core';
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
import type { Settings } from './settings.js';
import { openSources, type Sources, type SourceSpec } from './sources.js';

/** The settings that stay open: the backend and the machine decide, or the recipe needs none. */
type OpenSetting = 'negatives' | 'pasting' | 'precision' | 'workers';

/** A run's settings with every default filled in. It is itself a valid config file. */
export interface TrainingConfig
  extends Required<Omit<Settings, OpenSetting>>, Pick<Settings, OpenSetting> {
  crop: Size;
  batch: BatchOptions;
  adam: AdamOptions;
}

/** All that is known of a run before a model exists. */
export interface Plan {
  readonly config: TrainingConfig;
  readonly spec: ModelSpec;
  readonly objective: Objective;
  readonly sourceSpec: SourceSpec;
  readonly sources: Sources;
  /** Absent where the data has no validation split. */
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

async function findValidation(
  data: DatasetSpec,
  trainingSplit: string | undefined,
): Promise<Pick<Plan, 'validation' | 'notes'>> {
  try {
    const { split, length } = await openDataset(data, 'evaluate');
    if (split !== trainingSplit)
      return { validation: { data: { ...data, split }, length }, notes: [] };
    return { notes: ['The data has no validation split, so the model will not be evaluated.'] };
  } catch (error) {
    if (!isInputError(error)) throw error;
    return { notes: [`The model will not be evaluated. ${error.message}`] };
  }
}

/** Lists the data, fills in the defaults that suit it, and refuses what cannot work. */
export async function planRun(given: Settings): Promise<Plan> {
  if (!given.data) throw new InputError('There is nothing to train on: give --data LAYOUT:DIR.');
  const data = parseDatasetSpec(given.data);
  const isGenerated = data.dir === undefined;
  const settings = { ...DEFAULTS, ...(isGenerated && SCENE_DEFAULTS), ...given, data: given.data };
  const { recipe, negatives } = settings;
  const objective = objectiveOf(recipe, settings.lossWeights, settings.recipeOptions);
  const { needsNegatives } = objective;
  const sourceSpec = { data, needsNegatives, negatives };
  const sources = await openSources(sourceSpec);
  const { inliers } = sources;
  if (inliers.classes.length === 0) {
    throw new InputError(
      `${given.data} labels only outliers, so it is for evaluation: give --data a dataset with classes.`,
    );
  }
  if (needsNegatives && !negatives && !isGenerated) {
    throw new InputError(
      `The ${recipe} recipe needs pictures of unknown things: give --negatives DIR (a folder of assorted photos), or use --recipe c-way.`,
    );
  }

  const batch = resolveBatchOptions({
    ...DEFAULTS.batch,
    groundLabels: groundLabelsOf(inliers.classes),
    ...(settings.pasting && PASTING_PRESETS[settings.pasting]),
    ...given.batch,
  });
  const spec = modelSpec({
    ...settings,
    classes: inliers.classes,
    preprocessing: { scale: batch.scale },
  });
  const crop = settings.crop ?? defaultCrop((await inliers.load(0)).image, batch.scale);
  const config: TrainingConfig = {
    ...settings,
    architecture: spec.architecture,
    backbone: spec.backbone,
    weights: settings.weights ?? (BACKBONES[spec.backbone].hubRepo ? 'imagenet' : 'none'),
    ladder: spec.ladder,
    recipeOptions: { ...spec.recipeOptions },
    crop: typeof crop === 'number' ? { width: crop, height: crop } : crop,
    batch,
    warmupSteps: settings.warmupSteps ?? defaultWarmupSteps(settings.steps),
    adam: { ...DEFAULTS.adam, ...given.adam },
    lossWeights: Object.fromEntries(
      Object.entries(objective.terms).map(([name, { weight }]) => [name, weight]),
    ),
  };
  checkBatchSize(config);

  const { validation, notes } = await findValidation(data, inliers.split);
  const unused = negatives && !needsNegatives ? [`The ${recipe} recipe uses no negatives.`] : [];
  const allNotes = [...inliers.notes, ...unused, ...notes];
  return { config, spec, objective, sourceSpec, sources, validation, notes: allNotes };
}
