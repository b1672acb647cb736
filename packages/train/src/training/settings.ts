import { resolve } from 'node:path';
import { lookUp } from '@oodseg/core';
import { NEGATIVE_REGIONS, OUTLINE_SHAPES, PASTING_PRESETS } from '@oodseg/data-pasting';
import { parseDatasetSpec } from '@oodseg/datasets';
import { checkSchema, readJson } from '@oodseg/io';
import { detectorSchema, recipeOptionsSchema, tasksSchema } from '@oodseg/models';
import { z } from 'zod';

const name = z.string().min(1);
const count = z.int().min(1);
const fraction = z.number().min(0).max(1);
const decay = z.number().min(0).lt(1);
const positive = z.number().positive();
const cropSide = z.int().min(32).max(4096);

function range(
  bound: z.ZodNumber,
): z.ZodType<readonly [number, number], readonly [number, number]> {
  return z.tuple([bound, bound]).readonly();
}

/** Every setting of a run, as a config file holds them. `docs/training.md` explains each. */
export const settingsSchema = z
  .strictObject({
    data: z.union([name, z.array(name).min(1).readonly()]),
    negatives: name,
    negativeOptions: z
      .strictObject({ boxedOnly: z.boolean(), categories: z.array(name).min(1).readonly() })
      .partial(),
    from: name,
    recipe: name,
    recipeOptions: recipeOptionsSchema,
    architecture: name,
    backbone: name,
    weights: name,
    ladder: z
      .strictObject({ pyramid: count, pyramidLevel: count, blocks: z.array(count).readonly() })
      .partial(),
    width: count,
    tasks: tasksSchema.partial(),
    detector: detectorSchema.partial(),
    maxInstances: count.max(4096),
    freezeBackbone: z.boolean(),
    freezeBatchNorm: z.boolean(),
    normalization: z.strictObject({
      mean: z.array(z.number()).length(3).readonly(),
      std: z.array(positive).length(3).readonly(),
    }),

    steps: count,
    epochs: positive,
    batchSize: count,
    accumulate: count,
    crop: z.union([cropSide, z.strictObject({ width: cropSide, height: cropSide })]),
    seed: z.int().min(0),
    distinctBatches: count,
    pasting: z.enum(Object.keys(PASTING_PRESETS) as (keyof typeof PASTING_PRESETS)[]),
    batch: z
      .strictObject({
        shorterSide: z.int().min(0),
        scale: positive,
        scaleJitter: range(positive),
        flipProbability: fraction,
        colorJitter: fraction,
        pasteArea: range(fraction),
        outlineProbability: fraction,
        negativeShare: fraction,
        pasteProbability: fraction,
        negativeRegion: z.enum(NEGATIVE_REGIONS),
        pasteCount: range(z.int().min(0)),
        outlineShapes: z.array(z.enum(OUTLINE_SHAPES)).readonly(),
        edgeBlend: range(z.number().min(0)),
        colorMatch: range(fraction),
        groundProbability: fraction,
        groundLabels: z.array(z.int().min(0)).readonly(),
        horizon: fraction,
        groundSize: range(positive),
        decoyCount: range(z.int().min(0)),
      })
      .partial(),

    learningRate: positive,
    schedule: z.enum(['cosine', 'cosine-by-epoch', 'poly']),
    batchNormMomentum: fraction,
    warmupSteps: z.int().min(0),
    pretrainedRateScale: z.number().min(0),
    adam: z
      .strictObject({
        beta1: decay,
        beta2: decay,
        epsilon: positive,
        weightDecay: z.number().min(0),
        amsgrad: z.boolean(),
      })
      .partial(),
    lossWeights: z.record(name, z.number().min(0)),
    classWeights: z.union([z.enum(['none', 'frequency']), z.array(z.number().min(0)).readonly()]),
    precision: z.enum(['float32', 'bfloat16']),

    checkpointEvery: count,
    validateEvery: z.int().min(0),
    workers: count.max(256),
    cacheMegabytes: z.number().min(0),
    featureCache: name,
  })
  .partial();

/**
 * What a run may be told. Whatever is left out gets a default that suits the data.
 * The Training page of the manual explains each setting.
 * @interface
 */
export type Settings = z.infer<typeof settingsSchema>;

/** The settings that suit a run to its machine, and so may change when it resumes. */
export const RESUMABLE_SETTINGS: readonly string[] = [
  'accumulate',
  'checkpointEvery',
  'validateEvery',
  'workers',
  'cacheMegabytes',
  'featureCache',
];

/** Reads a JSON config file. */
export function readSettings(path: string): Promise<Settings> {
  return readJson(path, settingsSchema);
}

/**
 * Checks `given` and gives it one spelling: absolute paths, a list of datasets, both sides of the
 * crop, one length, no `undefined`.
 */
export function normaliseSettings(given: Settings): Settings {
  const settings = checkSchema(given, settingsSchema, 'A training setting');
  const { data, negatives, from, weights, crop, featureCache } = settings;
  if (typeof crop === 'number') settings.crop = { width: crop, height: crop };
  if (data) {
    const specs = [data].flat().map((text) => parseDatasetSpec(text));
    settings.data = specs.map(({ layout, dir }) => (dir ? `${layout}:${resolve(dir)}` : layout));
  }
  if (settings.steps !== undefined) delete settings.epochs;
  if (from) settings.from = resolve(from);
  if (featureCache) settings.featureCache = resolve(featureCache);
  if (negatives) settings.negatives = resolve(negatives);
  if (weights && weights !== 'imagenet' && weights !== 'none') settings.weights = resolve(weights);
  return JSON.parse(JSON.stringify(settings)) as Settings;
}

/**
 * `base`, such as a config file, with `changes` on top. What `base` says in detail gives way to a
 * broader change, which would otherwise have no effect: its `steps` to `epochs`, its pasting options
 * to a preset, and its recipe's options and loss weights to another recipe.
 */
export function overrideSettings(base: Settings, changes: Settings): Settings {
  const kept = { ...base };
  if (changes.epochs !== undefined) delete kept.steps;
  if (changes.recipe !== undefined && base.recipe !== undefined && changes.recipe !== base.recipe) {
    delete kept.recipeOptions;
    delete kept.lossWeights;
  }
  if (changes.pasting !== undefined) {
    const preset = lookUp('pasting preset', PASTING_PRESETS, changes.pasting);
    kept.batch = { ...base.batch, ...preset };
  }
  return { ...kept, ...changes };
}
