import type { JitOptions } from '@oodseg/backend';
import { formatSize, InputError } from '@oodseg/core';
import type { RgbImage, Size } from '@oodseg/core';
import type { Model } from '../model.js';
import { trainedTasks } from '../tasks.js';
import { blendTiles } from './blend-tiles.js';
import { calibratedStatistics, type Statistics } from './calibration.js';
import { compile, type ScoreRunnerOptions } from './compile.js';
import { checkImage, toModelScale } from './input-image.js';
import { KeptPrograms } from './kept-programs.js';
import { layoutOf, type Layout } from './layout.js';
import type { WantedHeads } from './object-outputs.js';
import type { Program } from './program.js';
import { checkSampling } from './sampled-program.js';
import { readOutputs, resizeScored, type ScoredImage, type ScoredTile } from './scored-image.js';
import { resolveScore, SCORES } from './scores.js';
import { tilesOf } from './tiles.js';
import { checkViewOptions, MAX_TILE } from './view-options.js';

export type { ScoreRunnerOptions };
export type { FeatureMap, ScoredImage } from './scored-image.js';

/** Gives several scores of each image, from one run of the network where they can share it. */
export interface ScoreRunner {
  run(image: RgbImage): Promise<ScoredImage>;
  /** How an image of this size would be run. One past the limits is refused. */
  layoutOf(size: Size): Layout;
  /** `run` without the resizing: `input` and the maps have the size `layout.scaled`. */
  runScaled(input: RgbImage, layout: Layout): Promise<ScoredImage>;
  /** Frees the compiled programs. The model is the caller's. */
  dispose(): void;
}

const hasTiles = ({ columns, rows }: Layout): boolean => columns.length * rows.length > 1;

function statisticsOf(model: Model, options: ScoreRunnerOptions): (Statistics | undefined)[] {
  return options.scores.map((name) => {
    if (!SCORES[name].needsStatistics) return undefined;
    return options.statistics?.[name] ?? calibratedStatistics(model, name);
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

/**
 * A runner on the active backend. An image is brought to the model's scale and padded to one of a
 * few shapes, each of which compiles once, or cut into tiles of one shape. The results are cut back to the image.
 */
export function createScoreRunner(model: Model, options: ScoreRunnerOptions): ScoreRunner {
  for (const score of options.scores) resolveScore(model.spec, score);
  checkSampling(options);
  checkViewOptions(options);
  checkPrecision(options);
  let statistics = statisticsOf(model, options);
  const weights = [...model.variables().values()];
  const kept = new KeptPrograms(weights.reduce((bytes, { size }) => bytes + 4 * size, 0));

  function programFor(key: string, shape: Size, heads: WantedHeads, isTiled: boolean): Program {
    // Statistics are compiled in, and hold only for the weights that they were measured on.
    const current = statisticsOf(model, options);
    if (current.some((one, at) => one !== statistics[at])) kept.clear();
    statistics = current;
    return kept.use(key, shape, () => compile(model, options, { heads, statistics, isTiled }));
  }

  function layoutFor(size: Size): Layout {
    const view = options.features ? { ...options, tile: MAX_TILE } : options;
    const layout = layoutOf(size, model.spec.preprocessing, view);
    if (!options.features || !hasTiles(layout)) return layout;
    throw new InputError(
      `An image of ${formatSize(layout.scaled)} at the model's scale is past the limit for features, ${MAX_TILE} pixels a side: shrink it.`,
    );
  }

  async function runScaled(input: RgbImage, layout: Layout): Promise<ScoredImage> {
    checkImage(input, layout.scaled);
    const { shape } = layout;
    const [heads, isTiled] = [await wantedHeads(model, options), hasTiles(layout)];
    const key = JSON.stringify([shape, heads, isTiled]);
    const program = programFor(key, shape, heads, isTiled);
    const runPart = async (part: RgbImage): Promise<ScoredTile> =>
      readOutputs(await program.run(part, shape), shape, part);
    try {
      return await (isTiled ? blendTiles(input, tilesOf(layout), runPart) : runPart(input));
    } finally {
      // A program that was dropped while this image waited has compiled again since.
      if (!kept.holds(key, program)) program.dispose();
    }
  }

  return {
    run: async (image) => resizeScored(await runScaled(...toModelScale(image, layoutFor)), image),
    layoutOf: layoutFor,
    runScaled,
    dispose: () => kept.clear(),
  };
}
