import { BACKBONES } from '@oodseg/backbones';
import { formatSize, InputError, isInputError, scaleFactor, type Size } from '@oodseg/core';
import {
  groundLabelsOf,
  PASTING_PRESETS,
  resolveBatchOptions,
  type BatchOptions,
} from '@oodseg/data-pasting';
import { openDataset, parseDatasetSpec, type DatasetSpec } from '@oodseg/datasets';
import { classWeights } from '@oodseg/losses';
import { ARCHITECTURES, modelSpec, type ModelSpec } from '@oodseg/models';
import type { AdamOptions } from './adam.js';
import { ARCHITECTURE_DEFAULTS } from './architecture-defaults.js';
import {
  defaultCrop,
  defaultDistinctBatches,
  DEFAULTS,
  defaultWarmupSteps,
  SCENE_DEFAULTS,
} from './defaults.js';
import { objectiveOf, type Objective } from './objectives/index.js';
import type { Schedule } from './schedule.js';
import type { Settings } from './settings.js';
import { isGenerated, openSources, type Sources, type SourceSpec } from './sources.js';
import { countPixels, hasPart } from './survey.js';
import type { TargetSpec } from './targets.js';

/** The settings that stay open: the backend and the machine decide, or the run needs none. */
type OpenSetting =
  | 'negatives'
  | 'negativeOptions'
  | 'from'
  | 'epochs'
  | 'pasting'
  | 'precision'
  | 'workers'
  | 'ladder'
  | 'width'
  | 'tasks'
  | 'detector'
  | 'maxInstances'
  | 'distinctBatches'
  | 'featureCache';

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
  readonly stepsPerEpoch: number;
  readonly objective: Objective;
  readonly classWeights?: readonly number[];
  readonly targets: TargetSpec;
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

function hasPlainCrossEntropy({ terms }: Objective): boolean {
  return Object.values(terms).some((term) => term.takesPartialLabels);
}

/** A line for each setting that will not do what it seems to. */
function idleSettings(config: TrainingConfig, objective: Objective): string[] {
  const { needsNegatives, weighsClasses } = objective;
  const { recipe, negatives, pasting, from, weights, warmupSteps, steps } = config;
  const lines = [
    !needsNegatives && (negatives ?? pasting) && `The ${recipe} recipe uses no negatives.`,
    config.classWeights !== 'none' &&
      !weighsClasses &&
      !hasPlainCrossEntropy(objective) &&
      `The ${recipe} recipe uses no classWeights.`,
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

/** `given` over the defaults for its data and architecture. */
function withDefaults(given: Settings, generated: boolean): Settings & typeof DEFAULTS {
  const own = ARCHITECTURE_DEFAULTS[given.architecture ?? ''];
  const layers = [DEFAULTS, own?.anyData, ...(generated ? [SCENE_DEFAULTS, own?.scenes] : [])];
  const batch = Object.assign({}, ...layers.map((layer) => (layer as Settings)?.batch));
  const detector = own?.scenes.detector &&
    generated && { ...own.scenes.detector, ...given.detector };
  return Object.assign({}, ...layers, given, { batch }, detector && { detector });
}

/** The instance and depth heads that the data can train, unless the settings say which to have. */
async function chooseTasks(settings: Settings, { datasets }: Sources): Promise<Settings['tasks']> {
  if (!ARCHITECTURES[settings.architecture ?? '']?.findsObjects) return settings.tasks;
  const hasObjects = await hasPart(datasets, 'instances');
  const hasDepth = hasObjects && (await hasPart(datasets, 'depth'));
  return {
    ...(!hasObjects && { instances: false }),
    ...(!hasDepth && { depth: false }),
    ...settings.tasks,
  };
}

function targetsOf({ architecture, tasks, classes }: ModelSpec, maxInstances?: number): TargetSpec {
  const things = [...classes.keys()].filter((label) => classes[label].isThing);
  const instances = tasks?.instances ? architecture : undefined;
  return { instances, depth: Boolean(tasks?.depth), things, maxInstances };
}

async function weighClasses(
  { classWeights: how }: TrainingConfig,
  { classes }: ModelSpec,
  sources: Sources,
): Promise<readonly number[] | undefined> {
  if (how === 'none') return undefined;
  if (how === 'frequency') return classWeights(await countPixels(sources, classes.length));
  if (how.length === classes.length) return how;
  throw new InputError(
    `classWeights has ${how.length} numbers for ${classes.length} classes: give one for each.`,
  );
}

function checkObjective(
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

/** Lists the data, fills in the defaults that suit it, and refuses what cannot work. */
export async function planRun(given: Settings): Promise<Plan> {
  if (!given.data) throw new InputError('There is nothing to train on: give --data LAYOUT:DIR.');
  const names = [given.data].flat();
  const data = names.map((name) => parseDatasetSpec(name));
  const generated = isGenerated({ data });
  const settings = { ...withDefaults(given, generated), data: names };
  const { recipe, recipeOptions, negatives, negativeOptions, epochs } = settings;
  const { needsNegatives } = objectiveOf({ recipe, recipeOptions, architecture: 'ladder' });
  const reading = { data, needsNegatives, negatives, negativeOptions };
  const sources = await openSources(reading);
  const [{ classes, split }] = sources.datasets;

  const batch = resolveBatchOptions({
    ...settings.batch,
    groundLabels: groundLabelsOf(classes),
    ...(settings.pasting && PASTING_PRESETS[settings.pasting]),
    ...given.batch,
  });
  const spec = modelSpec({
    ...settings,
    classes,
    tasks: await chooseTasks(settings, sources),
    preprocessing: {
      ...settings.normalization,
      scale: batch.scale,
      shorterSide: batch.shorterSide || undefined,
    },
  });
  const objective = objectiveOf(spec, settings.lossWeights);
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
  checkBatchSize(config);
  const schedule: Schedule = {
    ...{ learningRate: config.learningRate, warmupSteps: config.warmupSteps, steps },
    decay: config.schedule === 'poly' ? 'poly' : 'cosine',
    stepsPerChange: config.schedule === 'cosine-by-epoch' ? stepsPerEpoch : 1,
  };

  const targets = targetsOf(spec, settings.maxInstances);
  const parts = { instances: Boolean(targets.instances) || targets.depth, depth: targets.depth };
  const { validation, notes } = await findValidation(data[0], split);
  const datasetNotes = sources.datasets.flatMap((dataset) => dataset.notes);
  return {
    ...{ config, spec, schedule, stepsPerEpoch, objective, targets, sources, validation },
    classWeights: await weighClasses(config, spec, sources),
    sourceSpec: { ...reading, parts },
    notes: [...datasetNotes, ...idleSettings(config, objective), ...notes],
  };
}
