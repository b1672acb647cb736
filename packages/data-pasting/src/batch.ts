import { checkWhole, InputError, type Sample, type Size } from '@oodseg/core';
import { resolveBatchOptions, type BatchOptions } from './options.js';
import { drawPosition, type Run } from './position.js';
import { stackTargets, type Targets } from './targets/targets.js';

/** `count` crops of one size, laid out as tensors want them. */
export interface Batch {
  /** count × height × width × 3. */
  readonly images: Uint8Array;
  /** count × height × width. */
  readonly labels: Uint8Array;
  readonly count: number;
  readonly size: Size;
  /** If the request had `targets`: those of the crops, with a first axis of `count`. */
  readonly targets?: Targets;
  /** If the request had a `part`: where these crops start in their batch, and its size. */
  readonly within?: { readonly start: number; readonly batchSize: number };
}

/** Which batch of which run to make. */
export interface BatchRequest extends Run, Partial<BatchOptions> {
  /** Counts from 0. */
  readonly step: number;
  readonly batchSize: number;
  /** Make only `count` of the batch's crops, from number `start`: for one of several devices. */
  readonly part?: { readonly start: number; readonly count: number };
  readonly crop: Size;
  /** Makes further targets from each finished crop, which has the maps that its image had. */
  readonly targets?: (crop: Sample) => Targets;
  /** Arrays to overwrite, such as those of a batch that is done with. It spares fresh memory. */
  readonly into?: Pick<Batch, 'images' | 'labels'>;
}

function checkRequest(request: BatchRequest): void {
  checkWhole('step', request.step, 0);
  checkWhole('batchSize', request.batchSize, 1);
  const { start = 0, count = 1 } = request.part ?? {};
  checkWhole('part.start', start, 0);
  checkWhole('part.count', count, 1);
  if (start + count > request.batchSize) {
    throw new InputError(
      `part ends at crop ${start + count} of a batch of ${request.batchSize}: give a part that lies inside it.`,
    );
  }
  checkWhole('crop.width', request.crop.width, 1);
  checkWhole('crop.height', request.crop.height, 1);
  for (const name of ['inliers', 'negatives'] as const) {
    if (request[name]?.length === 0) {
      throw new InputError(`${name} is empty: give a source with at least one image.`);
    }
  }
}

function arraysFor({ into }: BatchRequest, pixels: number): Pick<Batch, 'images' | 'labels'> {
  if (!into) return { images: new Uint8Array(3 * pixels), labels: new Uint8Array(pixels) };
  const { images, labels } = into;
  if (images.length === 3 * pixels && labels.length === pixels) return into;
  throw new InputError(
    `into holds ${images.length} and ${labels.length} bytes: give images of ${3 * pixels} and labels of ${pixels}.`,
  );
}

/** Sample `index` of the batch, sharing its memory. */
function sampleOf({ images, labels, size }: Batch, index: number): Sample {
  const { width, height } = size;
  const [start, end] = [index * width * height, (index + 1) * width * height];
  return {
    image: { width, height, data: images.subarray(start * 3, end * 3) },
    labels: { width, height, data: labels.subarray(start, end) },
  };
}

/**
 * One training batch of inlier images with negatives pasted in, and whole negatives (Bevandić et
 * al. 2019). Sample i depends only on the seed and on `step · batchSize + i`, so batches can be
 * made in any order and on any thread. Each source is gone through once an epoch, shuffled.
 */
export async function mixedBatch(request: BatchRequest): Promise<Batch> {
  checkRequest(request);
  const options = resolveBatchOptions(request);
  const { inliers, negatives, seed, step, batchSize, part, crop, targets } = request;
  const { start = 0, count = batchSize } = part ?? {};
  const { images, labels } = arraysFor(request, count * crop.width * crop.height);
  const size = { width: crop.width, height: crop.height };
  const batch = { images, labels, count, size };
  const run = { inliers, negatives, seed, keepsObjects: targets !== undefined };
  const crops: Sample[] = [];
  // One at a time, a decoded image is used while it is in the cache, and is soon freed.
  for (let index = 0; index < count; index++) {
    const position = step * batchSize + start + index;
    crops.push(await drawPosition(sampleOf(batch, index), position, run, options));
  }
  return {
    ...batch,
    ...(targets && { targets: stackTargets(crops.map((one) => targets(one))) }),
    ...(part && { within: { start, batchSize } }),
  };
}
