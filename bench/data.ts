import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { formatSize, OUTLIER_LABEL, Random, resizeImage } from '@oodseg/core';
import type { Negative, RgbImage, Sample, Size, Source } from '@oodseg/core';
import {
  cachedSource,
  mixedBatch,
  PASTING_PRESETS,
  resolveBatchOptions,
  type BatchRequest,
} from '@oodseg/data-pasting';
import { generateNegative, generateScene, SCENE_CLASSES } from '@oodseg/datasets';
import { openDataset, openNegatives } from '@oodseg/datasets';
import { encodeJpeg, encodeLabelPng, writeFileAtomic } from '@oodseg/io';
import sharp from 'sharp';
import { median, runPeer, type Benchmark, type Result } from './harness.js';

interface Case {
  readonly size: Size;
  readonly crop: number;
  readonly format: 'jpg' | 'png';
  /** How many samples one timed round makes. */
  readonly samples: number;
  /** Short rounds need to be many, so that their median comes after V8 has compiled the code. */
  readonly rounds: number;
}

const CASES: Case[] = [
  { size: { width: 480, height: 360 }, crop: 256, format: 'jpg', samples: 192, rounds: 15 },
  { size: { width: 2048, height: 1024 }, crop: 512, format: 'jpg', samples: 32, rounds: 11 },
  { size: { width: 2048, height: 1024 }, crop: 512, format: 'png', samples: 16, rounds: 5 },
];
const FILES = 4;
const BATCH_SIZE = 8;
const NEGATIVE_SIZE = { width: 320, height: 240 };
const CHECK_SCALE = 0.75;
/** What the peer can do too: one hard-edged rectangle, of a varying size, in every sample. */
const OPTIONS = resolveBatchOptions({
  ...PASTING_PRESETS.paper,
  pasteArea: [0.001, 0.1],
  negativeShare: 0,
});

/** A dataset in the `folder` layout and a folder of negatives, as each side is given them. */
interface Data {
  readonly sources: { inliers: Source<Sample>; negatives: Source<Negative> };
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
  const inliers = await openDataset({ layout: 'folder', dir }, 'train');
  return { files, sources: { inliers, negatives: await openNegatives(join(dir, 'negatives')) } };
}

function outlierShare(labels: Uint8Array): number {
  let count = 0;
  for (let at = 0; at < labels.length; at++) if (labels[at] === OUTLIER_LABEL) count++;
  return count / labels.length;
}

function cached({ files, sources }: Data): Data {
  const inliers = cachedSource(sources.inliers, Infinity);
  return { files, sources: { inliers, negatives: cachedSource(sources.negatives, Infinity) } };
}

/** CPU time counts every thread, so decoding on other cores gains nothing. */
async function timeOurs(
  { sources }: Data,
  { crop, samples, rounds }: Case,
): Promise<[ms: number, pasted: number]> {
  const request: Omit<BatchRequest, 'step'> = {
    ...sources,
    seed: 0,
    batchSize: BATCH_SIZE,
    crop: { width: crop, height: crop },
    ...OPTIONS,
  };
  const durations: number[] = [];
  const shares: number[] = [];
  for (let round = 0, step = 0; round <= rounds; round++) {
    const labels: Uint8Array[] = [];
    const start = process.cpuUsage();
    for (let made = 0; made < samples; made += BATCH_SIZE) {
      labels.push((await mixedBatch({ ...request, step: step++ })).labels);
    }
    const { user, system } = process.cpuUsage(start);
    durations.push((user + system) / 1000 / samples);
    shares.push(...labels.map(outlierShare));
  }
  return [median(durations.slice(1)), shares.reduce((a, b) => a + b) / shares.length];
}

/** With chance taken out (the whole first image, scaled and flipped), both make the same pixels. */
async function checkAgainst(peerOutput: string, { sources }: Data, { size }: Case): Promise<void> {
  const { images, labels } = await mixedBatch({
    inliers: { length: 1, load: () => sources.inliers.load(0) },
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

async function run(dir: string, data: Data, work: Case, isCached: boolean): Promise<Result> {
  const [ours, pasted] = await timeOurs(isCached ? cached(data) : data, work);
  const checkFile = join(dir, 'peer.bin');
  const job = { ...OPTIONS, ...work, ...data.files, checkFile };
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
    const dir = join(scratch, `data-${index}`);
    const data = await writeData(dir, work);
    results.push(await run(dir, data, work, false));
    // Once decoded, a PNG is no different.
    if (work.format === 'jpg') results.push(await run(dir, data, work, true));
  }
  return results;
};
