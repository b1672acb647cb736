import { z } from 'zod';
import { BACKBONES } from '@oodseg/backbones';
import { InputError, lookUp, MAX_CLASSES, type ClassInfo, type Scaling } from '@oodseg/core';
import { PAPER_LADDER, SLIM_LADDER, type LadderWidths } from '@oodseg/heads';
import { checkSchema } from '@oodseg/io';
import { detectorSchema, type DetectorOptions } from './architectures/detector-options.js';
import { ARCHITECTURES, type ArchitectureSettings } from './architectures/index.js';
import { RECIPES, recipeOptionsSchema, resolveRecipeOptions } from './recipes/index.js';
import type { RecipeOptions } from './recipes/index.js';
import type { Tasks } from './tasks.js';

/** How an image becomes the network's input. */
export interface Preprocessing extends Scaling {
  /** The input is (byte / 255 − mean) / std, for red, green and blue. */
  readonly mean: readonly number[];
  readonly std: readonly number[];
}

/** By the name of a score: a pixel whose score is above this is an outlier. */
export type Thresholds = Readonly<Partial<Record<string, number>>>;

/** All that describes a model but its weights, as plain JSON. */
export interface ModelSpec extends ArchitectureSettings {
  readonly backbone: string;
  readonly architecture: string;
  readonly recipe: string;
  readonly preprocessing: Preprocessing;
  readonly thresholds: Thresholds;
}

/** Options of {@link modelSpec}. A whole `ModelSpec` is one too. */
export interface ModelSpecOptions {
  readonly classes: readonly ClassInfo[];
  /** Default: `resnet18`. */
  readonly backbone?: string;
  /** Default: `ladder`, and `pixel-shuffle` for `dinov2-small` without `ladder` widths. */
  readonly architecture?: string;
  /** Default: `two-head`. */
  readonly recipe?: string;
  /** Default: the recipe's own. */
  readonly recipeOptions?: RecipeOptions;
  /** Default: `SLIM_LADDER` for a backbone no larger than `resnet34`, else `PAPER_LADDER`. */
  readonly ladder?: Partial<LadderWidths>;
  /** Default: the architecture's own, which for those of a paper is the paper's. */
  readonly width?: number;
  /** Default: both heads if some class is a thing, with depth in `metres` in the `literal` mode. */
  readonly tasks?: Partial<Tasks>;
  /** Default: `PAPER_DETECTOR`, in `fpn-mask-rcnn`. */
  readonly detector?: Partial<DetectorOptions>;
  /** Default: the backbone's mean and std, and scale 1. */
  readonly preprocessing?: Partial<Preprocessing>;
  /** Those set by hand; a calibrated one comes first. Default: none. See `thresholdOf`. */
  readonly thresholds?: Thresholds;
}

const SMALL_BACKBONES = [
  'tiny',
  'resnet18',
  'resnet34',
  'mobilenetv3-large',
  'efficientnet-b0',
  'dinov2-small',
];
const MIN_BASE_WIDTH = 8;
/** `fpn-mask-rcnn` then has 300 million weights. At twice the width, no file could hold them. */
const MAX_BASE_WIDTH = 1024;
const MAX_WIDTH = 2048;
const MAX_SCALE = 8;

const nameIn = (registry: object): z.ZodType<string> => z.enum(Object.keys(registry));
const scoreNames = [...new Set(Object.values(RECIPES).flatMap(({ scores }) => scores))];
const width = z.int().min(1).max(MAX_WIDTH);
const byte = z.int().min(0).max(255);
const classInfo = z.object({
  name: z.string().min(1),
  color: z.tuple([byte, byte, byte]),
  category: z.string().optional(),
  isThing: z.boolean().optional(),
});

/** What valid {@link Tasks} are. */
export const tasksSchema = z.strictObject({
  instances: z.boolean(),
  depth: z.union([z.enum(['log', 'metres']), z.literal(false)]),
});

/** What a valid {@link ModelSpec} is. */
export const modelSpecSchema: z.ZodType<ModelSpec> = z.object({
  backbone: nameIn(BACKBONES),
  architecture: nameIn(ARCHITECTURES),
  recipe: nameIn(RECIPES),
  recipeOptions: recipeOptionsSchema.optional(),
  ladder: z
    .object({ pyramid: width, pyramidLevel: width, blocks: z.array(width).length(3) })
    .optional(),
  width: z.int().min(MIN_BASE_WIDTH).max(MAX_BASE_WIDTH).optional(),
  tasks: tasksSchema.optional(),
  detector: detectorSchema.optional(),
  classes: z.array(classInfo).min(1).max(MAX_CLASSES),
  preprocessing: z.object({
    mean: z.array(z.number()).length(3),
    std: z.array(z.number().positive()).length(3),
    scale: z.number().positive().max(MAX_SCALE),
    shorterSide: z.int().min(0).optional(),
  }),
  thresholds: z.partialRecord(z.enum(scoreNames), z.number()),
});

/** `defaults` with the fields that `given` sets. An `undefined` field is not set. */
function withDefaults(given: object | undefined, defaults: object): object {
  const set = Object.entries(given ?? {}).filter(([, value]) => value !== undefined);
  return { ...defaults, ...Object.fromEntries(set) };
}

/** The architecture that suits `backbone`: the ladder needs maps of several sizes to be of use. */
function defaultArchitecture(backbone: string): string {
  const { strides } = lookUp('backbone', BACKBONES, backbone);
  return new Set(strides).size > 1 ? 'ladder' : 'pixel-shuffle';
}

/** The fields of a spec that only some architectures take. */
function sizesAndTasks(options: ModelSpecOptions, backbone: string, architecture: string): object {
  const { width, findsObjects, detector } = lookUp('architecture', ARCHITECTURES, architecture);
  const hasThings = options.classes.some(({ isThing }) => isThing);
  const unit = options.recipeOptions?.mode === 'literal' ? 'metres' : 'log';
  const ladder = SMALL_BACKBONES.includes(backbone) ? SLIM_LADDER : PAPER_LADDER;
  const tasks = { instances: hasThings, depth: hasThings && unit };
  const fields = {
    ...(width
      ? { width: options.width ?? width }
      : { ladder: withDefaults(options.ladder, ladder) }),
    ...(findsObjects && { tasks: withDefaults(options.tasks, tasks) }),
    ...(detector && { detector: withDefaults(options.detector, detector) }),
  };
  const idle = (['ladder', 'width', 'tasks', 'detector'] as const).find(
    (name) => options[name] !== undefined && !(name in fields),
  );
  if (idle) {
    throw new InputError(
      `The architecture ${architecture} has no setting ${idle}: remove it, and use ${Object.keys(fields).join(' or ')}.`,
    );
  }
  if (!hasThings && Object.values(options.tasks ?? {}).some(Boolean)) {
    throw new InputError(
      'tasks asks for instances or depth, but no class is a thing: set isThing on the classes that come as objects.',
    );
  }
  return fields;
}

/** A complete, checked spec. An unknown name is an error that lists the known ones. */
export function modelSpec(options: ModelSpecOptions): ModelSpec {
  const { backbone = 'resnet18', recipe = 'two-head' } = options;
  const { architecture = options.ladder ? 'ladder' : defaultArchitecture(backbone) } = options;
  const { normalization } = lookUp('backbone', BACKBONES, backbone);
  const spec = {
    backbone,
    architecture,
    recipe,
    recipeOptions: resolveRecipeOptions(recipe, options.recipeOptions),
    ...sizesAndTasks(options, backbone, architecture),
    classes: options.classes,
    preprocessing: withDefaults(options.preprocessing, { ...normalization, scale: 1 }),
    thresholds: withDefaults(options.thresholds, {}),
  };
  return checkSchema(spec, modelSpecSchema, 'The model spec');
}
