// The entry point of the threads that make batches. It loads no TensorFlow.js.
import type { Negative, Sample, Size, Source } from '@oodseg/core';
import { cachedSource, mixedBatch, type Batch, type BatchOptions } from '@oodseg/data-pasting';
import { openDataset, type Dataset, type DatasetSpec } from '@oodseg/datasets';
import { moved } from '../moved.js';
import { replyTo, type Reply } from '../worker-reply.js';
import { checkListings, listingsOf, type Listing } from './listings.js';
import type { Part } from './parts.js';
import { isGenerated, openInliers, openNegativeSource, type SourceSpec } from './sources.js';
import { targetMaker, type TargetSpec } from './targets.js';

/** What all the tasks of one pool have in common. */
export interface BatchJob {
  readonly sources: SourceSpec;
  /** What `sources` held when the run started. A thread that replaces another lists them anew. */
  readonly listings?: readonly Listing[];
  readonly validation?: DatasetSpec;
  readonly cacheBytes: number;
  readonly seed: number;
  readonly batchSize: number;
  readonly crop: Size;
  readonly options: BatchOptions;
  readonly targets: TargetSpec;
}

/** The images of a run, by what they are for. */
export type Role = 'inliers' | 'negatives' | 'validation';

interface Opened {
  inliers: Source<Sample>;
  negatives?: Source<Negative>;
  validation?: Dataset;
}

const INLIER_CACHE_SHARE = 0.6;
let opened: Promise<Opened> | undefined;

async function open({ sources, listings = [], validation, cacheBytes }: BatchJob): Promise<Opened> {
  const found = { ...(await openInliers(sources)), negatives: await openNegativeSource(sources) };
  const { inliers, negatives } = found;
  checkListings(listingsOf(sources, found), listings, {
    when: 'when the run started',
    remedy: 'restore them',
  });
  // Generated pictures are cheap to draw and seldom come up twice.
  const inlierBytes = isGenerated(sources) ? 0 : cacheBytes * (negatives ? INLIER_CACHE_SHARE : 1);
  const negativeBytes = sources.negatives ? cacheBytes - inlierBytes : 0;
  return {
    inliers: cachedSource(inliers, inlierBytes),
    negatives: negatives && cachedSource(negatives, negativeBytes),
    validation: validation && (await openDataset(validation, 'evaluate')),
  };
}

function reply<Value>(
  job: BatchJob,
  work: (sources: Opened) => Promise<Value>,
): Promise<Reply<Value>> {
  return replyTo(() => (opened ??= open(job)).then(work));
}

/** A part of the batch of a step, counted from 1. */
export async function makePart(task: {
  job: BatchJob;
  step: number;
  part: Part;
  /** Those of an earlier part of the same size. */
  spare?: Pick<Batch, 'images' | 'labels'>;
}): Promise<Reply<Batch>> {
  const { job, step, part, spare: into } = task;
  const { seed, batchSize, crop, options } = job;
  const targets = targetMaker(job.targets);
  const request = { seed, step: step - 1, batchSize, part, crop, targets, into };
  const made = await reply(job, ({ inliers, negatives }) =>
    mixedBatch({ inliers, negatives, ...request, ...options }),
  );
  if (!('value' in made)) return made;
  const { images, labels, targets: maps = {} } = made.value;
  return moved(made, [images, labels, ...Object.values(maps).map(({ data }) => data)]);
}

/** Decodes one image, to learn whether it can be. */
export function checkImage(task: {
  job: BatchJob;
  role: Role;
  index: number;
}): Promise<Reply<void>> {
  return reply(task.job, async (sources) => void (await sources[task.role]?.load(task.index)));
}
