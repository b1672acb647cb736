import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { formatSize, OUTLIER_LABEL, Random, resizeImage } from '@oodseg/core';
import type { RgbImage, Size } from '@oodseg/core';
import { mixedBatch, PASTING_PRESETS, resolveBatchOptions } from '@oodseg/data-pasting';
import { generateNegative, generateScene, SCENE_CLASSES } from '@oodseg/datasets';
import { openDataset } from '@oodseg/datasets';
import { encodeJpeg, encodeLabelPng, writeFileAtomic } from '@oodseg/io';
import sharp from 'sharp';
import { createBatchQueue } from '../packages/train/src/training/batch-queue.js';
import { median, runPeer, type Benchmark, type Result } from './harness.js';

interface Case {
  readonly size: Size;
  readonly crop: number;
  readonly format: 'jpg' | 'png';
  /** How many samples one timed round makes. */
  readonly samples: number;
  /** The same from a cache, if that is timed too. Once decoded, a PNG is no different from a JPEG. */
  readonly cachedSamples?: number;
  /** Short rounds need to be many, so that their median comes after V8 has compiled the code. */
  readonly rounds: number;
}

const CASES: Case[] = [
  {
    size: { width: 480, height: 360 },
    crop: 256,
    format: 'jpg',
    samples: 384,
    cachedSamples: 1536,
    rounds: 15,
  },
  {
    size: { width: 2048, height: 1024 },
    crop: 512,
    format: 'jpg',
    samples: 40,
    cachedSamples: 400,
    rounds: 11,
  },
  { size: { width: 2048, height: 1024 }, crop: 512, format: 'png', samples: 16, rounds: 5 },
];
const FILES = 4;
const BATCH_SIZE = 8;
const NEGATIVE_SIZE = { width: 320, height: 240 };
const CACHE_BYTES = 2 ** 28;
const CHECK_SCALE = 0.75;
/** What the peer can do too: one hard-edged rectangle, of a varying size, in every sample. */
const OPTIONS = resolveBatchOptions({
  ...PASTING_PRESETS.paper,
  pasteArea: [0.001, 0.1],
  negativeShare: 0,
});

/** A dataset in the `folder` layout and a folder of negatives, as each side is given them. */
interface Data {
  readonly dir: string;
  readonly files: Record<'photos' | 'labels' | 'negatives', string[]>;
}

async function writeData(dir: string, { size, format }: Case): Promise<Data> {
  const paths = (folder: string, extension: string): string[] =>
    Array.from({ length: FILES }, (_, index) => join(dir, folder, `${index}.${extension}`));
  const files = {
    photos: paths('images', format),
    labels: paths('labels', 'png'),
    negatives: paths('negatives', 'jpg'),
  };
  const encodePng = ({ data }: RgbImage): Promise<Uint8Array> =>
    sharp(data, { raw: { ...size, channels: 3 } })
      .png({ adaptiveFiltering: true })
      .toBuffer();
  const encodePhoto = format === 'png' ? encodePng : encodeJpeg;
  for (let index = 0; index < FILES; index++) {
    const random = new Random(index);
    const { image, labels } = generateScene({ random, size });
    const negative = resizeImage(generateNegative({ random }).image, NEGATIVE_SIZE);
    await writeFileAtomic(files.photos[index], await encodePhoto(image));
    await writeFileAtomic(files.labels[index], await encodeLabelPng(labels));
    await writeFileAtomic(files.negatives[index], await encodeJpeg(negative));
  }
  await writeFileAtomic(join(dir, 'classes.txt'), SCENE_CLASSES.map(({ name }) => name).join('\n'));
  return { dir, files };
}

function outlierShare(labels: Uint8Array): number {
  let count = 0;
  for (let at = 0; at < labels.length; at++) if (labels[at] === OUTLIER_LABEL) count++;
  return count / labels.length;
}

/**
 * Times the loader that training uses, with one worker. CPU time counts every thread, and so takes
 * in garbage collection and the handing over of batches, which the peer is spared.
 */
async function timeOurs(
  { dir }: Data,
  { crop, samples, rounds }: Case,
  isCached: boolean,
): Promise<[ms: number, pasted: number]> {
  const negatives = join(dir, 'negatives');
  const queue = await createBatchQueue(
    {
      sources: { data: [{ layout: 'folder', dir }], needsNegatives: true, negatives },
      cacheBytes: isCached ? CACHE_BYTES : 0,
      seed: 0,
      batchSize: BATCH_SIZE,
      crop: { width: crop, height: crop },
      options: OPTIONS,
      targets: { depth: false, things: [] },
    },
    {
      parts: [{ start: 0, count: BATCH_SIZE }],
      steps: Infinity,
      distinctBatches: Infinity,
      workers: 1,
    },
    console.error,
  );
  const durations: number[] = [];
  const lastLabels: Uint8Array[] = [];
  try {
    for (let round = 0, step = 1; round <= rounds; round++) {
      const start = process.cpuUsage();
      for (let made = BATCH_SIZE; made < samples; made += BATCH_SIZE) await queue.parts(step++);
      const [{ labels }] = await queue.parts(step++);
      lastLabels.push(labels.slice());
      const { user, system } = process.cpuUsage(start);
      durations.push((user + system) / 1000 / samples);
    }
  } finally {
    await queue.close();
  }
  const shares = lastLabels.map(outlierShare);
  return [median(durations.slice(1)), shares.reduce((a, b) => a + b) / shares.length];
}

/** With chance taken out (the whole first image, scaled and flipped), both make the same pixels. */
async function checkAgainst(peerOutput: string, { dir }: Data, { size }: Case): Promise<void> {
  const inliers = await openDataset({ layout: 'folder', dir }, 'train');
  const { images, labels } = await mixedBatch({
    inliers: { length: 1, load: () => inliers.load(0) },
    seed: 0,
    step: 0,
    batchSize: 1,
    crop: { width: size.width * CHECK_SCALE, height: size.height * CHECK_SCALE },
    scale: CHECK_SCALE,
    scaleJitter: [1, 1],
    flipProbability: 1,
    colorJitter: 0,
  });
  const theirs = await readFile(peerOutput);
  const error = images.reduce((sum, level, at) => sum + Math.abs(level - theirs[at]), 0);
  assert(error / images.length < 1, `Pixels differ from OpenCV's by ${error / images.length}`);
  // A pixel centre exactly between two source pixels may go to either.
  const unequal = labels.filter((label, at) => label !== theirs[images.length + at]).length;
  assert(unequal / labels.length < 0.01, `${unequal} labels differ from OpenCV's`);
}

async function run(data: Data, work: Case, isCached: boolean): Promise<Result> {
  const [ours, pasted] = await timeOurs(data, work, isCached);
  const checkFile = join(data.dir, 'peer.bin');
  const job = { ...OPTIONS, ...work, ...data.files, batchSize: BATCH_SIZE, checkFile };
  const peer = runPeer<{ milliseconds: number; pasted: number }>(
    'peers.data',
    JSON.stringify({ ...job, checkScale: CHECK_SCALE, isCached }),
  );
  await checkAgainst(checkFile, data, work);
  const shares = `${pasted} against ${peer.pasted}`;
  assert(Math.abs(Math.log2(pasted / peer.pasted)) < 1.5, `Pasted shares differ: ${shares}`);
  const [steps, format] = isCached
    ? ['augment, paste', 'cached']
    : ['decode, augment, paste', work.format];
  return {
    name: `${steps}: ${formatSize(work.size)} ${format} to ${work.crop}², per sample`,
    ours,
    peers: { albumentations: peer.milliseconds },
  };
}

/** The CPU time to make one training sample, from files or from a cache, beside albumentations. */
export const benchmark: Benchmark = async (scratch) => {
  const results: Result[] = [];
  for (const [index, work] of CASES.entries()) {
    const data = await writeData(join(scratch, `data-${index}`), work);
    results.push(await run(data, work, false));
    if (work.cachedSamples)
      results.push(await run(data, { ...work, samples: work.cachedSamples }, true));
  }
  return results;
};
