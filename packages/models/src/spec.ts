import { z } from 'zod';
import { BACKBONES } from '@oodseg/backbones';
import { lookUp, MAX_CLASSES, type ClassInfo, type Scaling } from '@oodseg/core';
import { PAPER_LADDER, SLIM_LADDER, type LadderWidths } from '@oodseg/heads';
import { checkSchema } from '@oodseg/io';
import { ARCHITECTURES } from './architectures/index.js';
import { SCORES } from './prediction/scores.js';
import { RECIPES, recipeOptionsSchema, resolveRecipeOptions } from './recipes/index.js';
import type { RecipeOptions } from './recipes/index.js';

/** How an image becomes the network's input. */
export interface Preprocessing extends Scaling {
  /** The input is (byte / 255 − mean) / std, for red, green and blue. */
  readonly mean: readonly number[];
  readonly std: readonly number[];
}

/** By the name of a score: a pixel whose score is above this is an outlier. */
export type Thresholds = Readonly<Partial<Record<string, number>>>;

/** All that describes a model but its weights, as plain JSON. */
export interface ModelSpec {
  readonly backbone: string;
  readonly architecture: string;
  readonly recipe: string;
  readonly recipeOptions?: RecipeOptions;
  readonly ladder: LadderWidths;
  readonly classes: readonly ClassInfo[];
  readonly preprocessing: Preprocessing;
  readonly thresholds: Thresholds;
}

/** Options of {@link modelSpec}. A whole `ModelSpec` is one too. */
export interface ModelSpecOptions {
  readonly classes: readonly ClassInfo[];
  /** Default: `resnet18`. */
  readonly backbone?: string;
  /** Default: `ladder`. */
  readonly architecture?: string;
  /** Default: `two-head`. */
  readonly recipe?: string;
  /** Default: the recipe's own. */
  readonly recipeOptions?: RecipeOptions;
  /** Default: `SLIM_LADDER` for `tiny`, `resnet18` and `resnet34`, else `PAPER_LADDER`. */
  readonly ladder?: Partial<LadderWidths>;
  /** Default: the backbone's mean and std, and scale 1. */
  readonly preprocessing?: Partial<Preprocessing>;
  /** Those set by hand; a calibrated one comes first. Default: none. See `thresholdOf`. */
  readonly thresholds?: Thresholds;
}

const SMALL_BACKBONES = ['tiny', 'resnet18', 'resnet34'];
const MAX_WIDTH = 2048;
const MAX_SCALE = 8;

const nameIn = (registry: object): z.ZodType<string> => z.enum(Object.keys(registry));
const width = z.int().min(1).max(MAX_WIDTH);
const byte = z.int().min(0).max(255);
const classInfo = z.object({
  name: z.string().min(1),
  color: z.tuple([byte, byte, byte]),
  category: z.string().optional(),
  isThing: z.boolean().optional(),
});

/** What a valid {@link ModelSpec} is. */
export const modelSpecSchema: z.ZodType<ModelSpec> = z.object({
  backbone: nameIn(BACKBONES),
  architecture: nameIn(ARCHITECTURES),
  recipe: nameIn(RECIPES),
  recipeOptions: recipeOptionsSchema.optional(),
  ladder: z.object({ pyramid: width, pyramidLevel: width, blocks: z.array(width).length(3) }),
  classes: z.array(classInfo).min(1).max(MAX_CLASSES),
  preprocessing: z.object({
    mean: z.array(z.number()).length(3),
    std: z.array(z.number().positive()).length(3),
    scale: z.number().positive().max(MAX_SCALE),
    shorterSide: z.int().min(0).optional(),
  }),
  thresholds: z.partialRecord(z.enum(Object.keys(SCORES)), z.number()),
});

/** `defaults` with the fields that `given` sets. An `undefined` field is not set. */
function withDefaults(given: object | undefined, defaults: object): object {
  const set = Object.entries(given ?? {}).filter(([, value]) => value !== undefined);
  return { ...defaults, ...Object.fromEntries(set) };
}

/** A complete, checked spec. An unknown name is an error that lists the known ones. */
export function modelSpec(options: ModelSpecOptions): ModelSpec {
  const { backbone = 'resnet18', architecture = 'ladder', recipe = 'two-head' } = options;
  const { normalization } = lookUp('backbone', BACKBONES, backbone);
  lookUp('architecture', ARCHITECTURES, architecture);
  const widths = SMALL_BACKBONES.includes(backbone) ? SLIM_LADDER : PAPER_LADDER;
  const spec = {
    backbone,
    architecture,
    recipe,
    recipeOptions: resolveRecipeOptions(recipe, options.recipeOptions),
    ladder: withDefaults(options.ladder, widths),
    classes: options.classes,
    preprocessing: withDefaults(options.preprocessing, { ...normalization, scale: 1 }),
    thresholds: withDefaults(options.thresholds, {}),
  };
  return checkSchema(spec, modelSpecSchema, 'The model spec');
}
