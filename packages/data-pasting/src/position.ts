// Makes the sample that stands at one position of a run.
import { partDrawn, Random } from '@oodseg/core';
import type { Box, Negative, Placement, Sample, Size, Source } from '@oodseg/core';
import { jitterZoom, placeInlier, placeNegative } from './augment.js';
import { jitterColorsInPlace } from './color.js';
import { drawSample, withObjectMaps, zoomDepthInPlace } from './geometry.js';
import { coarsened, negativeSample } from './negative.js';
import type { BatchOptions, Range } from './options.js';
import { drawPastes, partPasted, planDecoy, planNegative, type Paste } from './paste.js';
import { shuffledIndex, slotAt } from './schedule.js';

/** What the samples of a run are made from. */
export interface Run {
  readonly inliers: Source<Sample>;
  /** Without them, every sample is an inlier image with at most decoys pasted. */
  readonly negatives?: Source<Negative>;
  readonly seed: number;
}

interface DrawnRun extends Run {
  /** Whether crops carry the instances and depth of their images. */
  readonly keepsObjects: boolean;
}

/** One sample in the making. */
interface Job extends DrawnRun {
  readonly canvas: Sample;
  readonly position: number;
  readonly turn: number;
  readonly options: BatchOptions;
}

/** What an item is for. Each role goes through its source in an order of its own. */
type Role = readonly (string | number)[];

function randomFor({ seed, position }: Job, role: Role): Random {
  return new Random(seed, 'sample', position, ...role);
}

/**
 * Loads the item for `role` and plans its use. A source may ask for that plan before it decodes, to
 * skip the pixels that the plan does not read. The same random numbers give the same plan both times.
 */
async function loadAndPlan<Item, Plan>(
  job: Job,
  source: Source<Item>,
  role: Role,
  plan: (item: Item, random: Random) => Plan,
  partOf: (plan: Plan) => Box,
): Promise<Plan> {
  const index = shuffledIndex(job.turn, source.length, new Random(job.seed, 'order', ...role));
  const partNeeded = (unread: Item): Box => partOf(plan(unread, randomFor(job, role)));
  return plan(await source.load(index, { partNeeded }), randomFor(job, role));
}

/** Loads the image that fills the canvas, and tells where it lies. */
function loadScene<Item extends { image: Size }>(
  job: Job,
  source: Source<Item>,
  role: string,
  place: typeof placeInlier,
): Promise<{ item: Item; scene: Placement }> {
  const crop = job.canvas.image;
  return loadAndPlan(
    job,
    source,
    [role],
    (item, random) => ({ item, scene: place(item.image, crop, random, job.options) }),
    ({ item, scene }) => partDrawn(crop, item.image, scene),
  );
}

async function drawWholeNegative(job: Job, negatives: Source<Negative>): Promise<Sample> {
  const { item, scene } = await loadScene(job, negatives, 'whole', placeNegative);
  drawSample(job.canvas, negativeSample(coarsened(item, job.options.negativeRegion)), scene);
  return job.canvas;
}

async function drawInlier(job: Job): Promise<Sample> {
  const { inliers, negatives, options } = job;
  const { item, scene } = await loadScene(job, inliers, 'inlier', placeInlier);
  const canvas = job.keepsObjects ? withObjectMaps(job.canvas, item) : job.canvas;
  drawSample(canvas, item, scene);
  zoomDepthInPlace(canvas, jitterZoom(item.image, scene, options));

  const stage = { canvas, scene, options };
  const chance = randomFor(job, ['counts']);
  function planSome<Item>(
    source: Source<Item>,
    role: string,
    [fewest, most]: Range,
    plan: (item: Item, random: Random) => Paste | undefined,
  ): Promise<Paste | undefined>[] {
    return Array.from({ length: fewest + chance.integer(most - fewest + 1) }, (_, nth) =>
      loadAndPlan(job, source, [role, nth], plan, (paste) => partPasted(stage, paste)),
    );
  }
  const zoom = scene.width / item.image.width;
  const pasteCount: Range = chance.chance(options.pasteProbability) ? options.pasteCount : [0, 0];
  const pastes = await Promise.all([
    ...(negatives
      ? planSome(negatives, 'pasted', pasteCount, (negative, random) =>
          planNegative(stage, negative, random),
        )
      : []),
    ...planSome(inliers, 'decoy', options.decoyCount, (other, random) =>
      planDecoy(stage, other, zoom, random),
    ),
  ]);
  drawPastes(stage, pastes);
  return canvas;
}

/**
 * Fills `canvas` with the sample at `position`: an inlier image with pastes, or a whole negative.
 * The result is `canvas` with any further maps that are kept.
 */
export async function drawPosition(
  canvas: Sample,
  position: number,
  { inliers, negatives, seed, keepsObjects }: DrawnRun,
  options: BatchOptions,
): Promise<Sample> {
  const { isNegative, turn } = slotAt(position, negatives ? options.negativeShare : 0);
  const job = { inliers, negatives, seed, keepsObjects, canvas, position, turn, options };
  const crop = await (negatives && isNegative
    ? drawWholeNegative(job, negatives)
    : drawInlier(job));
  jitterColorsInPlace(canvas.image, randomFor(job, ['color']), options.colorJitter);
  return crop;
}
