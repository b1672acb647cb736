import * as tf from '@tensorflow/tfjs-core';
import { formatSize, InputError, resizeImage, resizeLabels, resizeScores } from '@oodseg/core';
import type { LabelMap, PixelMap, RgbImage, ScoreMap, Size } from '@oodseg/core';
import { sameSize } from '@oodseg/core';
import type { Model } from '../model.js';
import { calibrationAdvice, calibrationOf, type Statistics } from './calibration.js';
import { checkSampling, dropoutProgram, type SamplingOptions } from './dropout-program.js';
import { odinProgram } from './odin-program.js';
import { plainProgram } from './plain-program.js';
import type { Program, ProgramOutputs } from './program.js';
import { resolveScore, SCORES } from './scores.js';
import { cropInto, programSize, sizeAtScale } from './shapes.js';

/** The decoder's features, `channels` for each cell, on a grid that is coarser than the image. */
export interface FeatureMap extends PixelMap<Float32Array> {
  readonly channels: number;
}

/** Several scores of one image. Every map but `features` has the image's size. */
export interface ScoredImage {
  /** From the plain run if there is one, else from the first score's own. */
  readonly classes: LabelMap;
  readonly confidence?: ScoreMap;
  readonly scores: Readonly<Record<string, ScoreMap>>;
  readonly features?: FeatureMap;
}

/** Options of {@link createScoreRunner}. */
export interface ScoreRunnerOptions extends SamplingOptions {
  readonly scores: readonly string[];
  readonly confidence?: boolean;
  readonly features?: boolean;
  /** By score, in place of the model's calibration. */
  readonly statistics?: Readonly<Partial<Record<string, Statistics>>>;
}

/** Gives several scores of each image, from one run of the network where they can share it. */
export interface ScoreRunner {
  run(image: RgbImage): Promise<ScoredImage>;
  /** Frees the compiled programs. The model is the caller's. */
  dispose(): void;
}

/** The programs of each shape hold their own working memory. */
const MAX_SHAPES = 6;

function checkImage({ width, height, data }: RgbImage): void {
  const hasSize = [width, height].every((side) => Number.isInteger(side) && side > 0);
  if (!hasSize || data.length !== width * height * 3) {
    throw new InputError(
      `An image of ${formatSize({ width, height })} came with ${data.length} bytes: pass at least one pixel, as 3 bytes each (RGB, no alpha).`,
    );
  }
}

function statisticsOf(model: Model, options: ScoreRunnerOptions): (Statistics | undefined)[] {
  return options.scores.map((name) => {
    if (!SCORES[name].needsStatistics) return undefined;
    const statistics = options.statistics?.[name] ?? calibrationOf(model)[name]?.statistics;
    if (statistics) return statistics;
    throw new InputError(
      `The score ${name} needs statistics of the inlier data${calibrationAdvice(model, name)}`,
    );
  });
}

function compile(model: Model, options: ScoreRunnerOptions): Program[] {
  const { scores, confidence = false, features = false } = options;
  const statistics = statisticsOf(model, options);
  const plain = scores.flatMap((name, at) => {
    const { compute } = SCORES[name];
    return typeof compute === 'string' ? [] : { name, compute, statistics: statistics[at] ?? {} };
  });
  const others = scores.flatMap((name) => {
    const { compute } = SCORES[name];
    if (compute === 'odin') return odinProgram(model, name, confidence);
    return compute === 'dropout' ? dropoutProgram(model, name, confidence, options) : [];
  });
  if (others.length > 0 && plain.length === 0 && !features) return others;
  return [plainProgram(model, plain, { confidence, features }), ...others];
}

/** The program's shape, the part of it that the scaled image fills, and the image's own size. */
type Sizes = Readonly<Record<'shape' | 'scaled' | 'image', Size>>;

async function readFeatures(map: tf.Tensor4D, { shape, scaled }: Sizes): Promise<FeatureMap> {
  const [, rows, columns, channels] = map.shape;
  const width = Math.ceil((scaled.width * columns) / shape.width);
  const height = Math.ceil((scaled.height * rows) / shape.height);
  const whole = { width: columns * channels, height: rows, data: await map.data() };
  const { data } = cropInto(Float32Array, whole, { width: width * channels, height });
  return { width, height, channels, data };
}

async function read(outputs: ProgramOutputs, sizes: Sizes): Promise<ScoredImage> {
  const { shape, scaled, image } = sizes;
  const isScaled = !sameSize(scaled, image);
  async function readClasses(map: tf.Tensor): Promise<LabelMap> {
    const labels = cropInto(Uint8Array, { ...shape, data: await map.data() }, scaled);
    return isScaled ? resizeLabels(labels, image) : labels;
  }
  async function readScores(map: tf.Tensor): Promise<ScoreMap> {
    const scores = cropInto(Float32Array, { ...shape, data: await map.data() }, scaled);
    return isScaled ? resizeScores(scores, image) : scores;
  }
  try {
    const [classes, confidence, features, ...scores] = await Promise.all([
      readClasses(outputs.classes),
      outputs.confidence && readScores(outputs.confidence),
      outputs.features && readFeatures(outputs.features, sizes),
      ...Object.entries(outputs.scores).map(async ([name, map]) => [name, await readScores(map)]),
    ]);
    return { classes, confidence, features, scores: Object.fromEntries(scores) };
  } finally {
    tf.dispose(outputs);
  }
}

/**
 * A runner on the active backend. An image is brought to the model's scale and padded to one of a
 * few shapes, each of which compiles once. The results are cut back to the image.
 */
export function createScoreRunner(model: Model, options: ScoreRunnerOptions): ScoreRunner {
  for (const score of options.scores) resolveScore(model.spec, score);
  checkSampling(options);
  let statistics = statisticsOf(model, options);
  /** In order of last use. */
  const kept = new Map<string, Program[]>();

  function drop(key: string): void {
    kept.get(key)?.forEach((program) => program.dispose());
    kept.delete(key);
  }
  const dispose = (): void => [...kept.keys()].forEach(drop);

  function programsFor(key: string): Program[] {
    // Statistics are compiled in, and hold only for the weights that they were measured on.
    const current = statisticsOf(model, options);
    if (current.some((one, at) => one !== statistics[at])) dispose();
    statistics = current;
    const programs = kept.get(key) ?? compile(model, options);
    kept.delete(key);
    kept.set(key, programs);
    if (kept.size > MAX_SHAPES) drop([...kept.keys()][0]);
    return programs;
  }

  async function run(image: RgbImage): Promise<ScoredImage> {
    checkImage(image);
    const scaled = sizeAtScale(image, model.spec.preprocessing);
    const shape = programSize(scaled);
    const input = sameSize(scaled, image) ? image : resizeImage(image, scaled);
    const programs = programsFor(formatSize(shape));
    try {
      const parts: ScoredImage[] = [];
      for (const program of programs) {
        parts.push(await read(await program.run(input, shape), { shape, scaled, image }));
      }
      return { ...parts[0], scores: Object.assign({}, ...parts.map(({ scores }) => scores)) };
    } finally {
      // Programs that were dropped while this image waited have compiled again since.
      if (kept.get(formatSize(shape)) !== programs) programs.forEach((one) => one.dispose());
    }
  }

  return { run, dispose };
}
