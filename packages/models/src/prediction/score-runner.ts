import type { JitOptions } from '@oodseg/backend';
import { formatSize, InputError, resizeImage, sameSize, type RgbImage } from '@oodseg/core';
import type { Model } from '../model.js';
import { RECIPES } from '../recipes/index.js';
import { trainedTasks } from '../tasks.js';
import { calibrationAdvice, calibrationOf, type Statistics } from './calibration.js';
import { checkSampling, dropoutProgram, type SamplingOptions } from './dropout-program.js';
import type { WantedHeads } from './object-outputs.js';
import { latentProgram } from './latent-program.js';
import { odinProgram } from './odin-program.js';
import { plainProgram } from './plain-program.js';
import type { Program } from './program.js';
import { readOutputs, type ScoredImage } from './scored-image.js';
import { resolveScore, SCORES } from './scores.js';
import { programSize, sizeAtScale } from './shapes.js';

export type { FeatureMap, ScoredImage } from './scored-image.js';

/** Options of {@link createScoreRunner}. */
export interface ScoreRunnerOptions extends SamplingOptions, JitOptions {
  readonly scores: readonly string[];
  readonly confidence?: boolean;
  readonly features?: boolean;
  /** Also gives what `instancesOf` needs. */
  readonly instances?: boolean;
  readonly depth?: boolean;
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

function checkPrecision({ precision = 'float32' }: JitOptions): void {
  if (precision === 'float32' || precision === 'bfloat16') return;
  throw new InputError(`precision is ${JSON.stringify(precision)}: give float32 or bfloat16.`);
}

/** A head that was never trained is not run. */
async function wantedHeads(model: Model, options: ScoreRunnerOptions): Promise<WantedHeads> {
  const { instances = false, depth = false } = options;
  const trained = await trainedTasks(model);
  return {
    instances: instances && trained.instances,
    depth: (instances || depth) && trained.depth,
  };
}

/** The first program gives the classes. */
function compile(model: Model, options: ScoreRunnerOptions, heads: WantedHeads): Program[] {
  const { scores, features = false } = options;
  // Entropy takes a softmax at full size, so other models' instances have it only on request.
  const isUncertaintyModel = heads.instances || RECIPES[model.spec.recipe].belief !== undefined;
  const confidence = Boolean(options.confidence || (options.instances && isUncertaintyModel));
  const statistics = statisticsOf(model, options);
  const plain = scores.flatMap((name, at) => {
    const { compute } = SCORES[name];
    return typeof compute === 'string' ? [] : { name, compute, statistics: statistics[at] ?? {} };
  });
  const others = scores.flatMap((name) => {
    const { compute } = SCORES[name];
    if (compute === 'odin') return odinProgram(model, name, confidence, options);
    if (compute === 'latent') return latentProgram(model, name, confidence, options);
    return compute === 'dropout' ? dropoutProgram(model, name, confidence, options) : [];
  });
  if (others.length === 0 || plain.length > 0 || features) {
    return [plainProgram(model, plain, { ...heads, confidence, features }, options), ...others];
  }
  if (!heads.instances && !heads.depth) return others;
  return [...others, plainProgram(model, [], { ...heads, confidence: false, features }, options)];
}

/**
 * A runner on the active backend. An image is brought to the model's scale and padded to one of a
 * few shapes, each of which compiles once. The results are cut back to the image.
 */
export function createScoreRunner(model: Model, options: ScoreRunnerOptions): ScoreRunner {
  for (const score of options.scores) resolveScore(model.spec, score);
  checkSampling(options);
  checkPrecision(options);
  let statistics = statisticsOf(model, options);
  /** In order of last use. */
  const kept = new Map<string, Program[]>();

  function drop(key: string): void {
    kept.get(key)?.forEach((program) => program.dispose());
    kept.delete(key);
  }
  const dispose = (): void => [...kept.keys()].forEach(drop);

  function programsFor(key: string, heads: WantedHeads): Program[] {
    // Statistics are compiled in, and hold only for the weights that they were measured on.
    const current = statisticsOf(model, options);
    if (current.some((one, at) => one !== statistics[at])) dispose();
    statistics = current;
    const programs = kept.get(key) ?? compile(model, options, heads);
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
    const heads = await wantedHeads(model, options);
    const key = JSON.stringify([shape, heads]);
    const programs = programsFor(key, heads);
    try {
      const parts: ScoredImage[] = [];
      for (const program of programs) {
        parts.push(await readOutputs(await program.run(input, shape), { shape, scaled, image }));
      }
      const scores = Object.assign({}, ...parts.map((part) => part.scores));
      return Object.assign({}, ...parts.toReversed(), { scores });
    } finally {
      // Programs that were dropped while this image waited have compiled again since.
      if (kept.get(key) !== programs) programs.forEach((one) => one.dispose());
    }
  }

  return { run, dispose };
}
