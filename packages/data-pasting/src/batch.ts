import { InputError, type Sample, type Size } from '@oodseg/core';
import { checkWhole, resolveBatchOptions, type BatchOptions } from './options.js';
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

/** Sample `index` of the batch, sharing its memory. */
function sampleOf({ images, labels, size }: Batch, index: number): Sample {
  const pixels = size.width * size.height;
  const [start, end] = [index * pixels, (index + 1) * pixels];
  return {
    image: { ...size, data: images.subarray(start * 3, end * 3) },
    labels: { ...size, data: labels.subarray(start, end) },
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
  const { step, batchSize, part, crop, targets } = request;
  const { start = 0, count = batchSize } = part ?? {};
  const pixels = count * crop.width * crop.height;
  const size = { width: crop.width, height: crop.height };
  const batch = { images: new Uint8Array(pixels * 3), labels: new Uint8Array(pixels), count, size };
  const run = { ...request, keepsObjects: targets !== undefined };
  const crops = await Promise.all(
    Array.from({ length: count }, (_, index) =>
      drawPosition(sampleOf(batch, index), step * batchSize + start + index, run, options),
    ),
  );
  return {
    ...batch,
    ...(targets && { targets: stackTargets(crops.map((one) => targets(one))) }),
    ...(part && { within: { start, batchSize } }),
  };
}
