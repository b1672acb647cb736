import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { formatSize, OUTLIER_LABEL, Random, resizeImage } from '@oodseg/core';
import type { RgbImage, Size } from '@oodseg/core';
import { DEFAULT_BATCH_OPTIONS, mixedBatch, type BatchRequest } from '@oodseg/data-pasting';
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
}

const CASES: Case[] = [
  { size: { width: 480, height: 360 }, crop: 256, format: 'jpg', samples: 96 },
  { size: { width: 2048, height: 1024 }, crop: 512, format: 'jpg', samples: 24 },
  { size: { width: 2048, height: 1024 }, crop: 512, format: 'png', samples: 8 },
];
const FILES = 4;
const BATCH_SIZE = 8;
const ROUNDS = 5;
const NEGATIVE_SIZE = { width: 320, height: 240 };
const CHECK_SCALE = 0.75;

/** A dataset in the `folder` layout and a folder of negatives, as each side is given them. */
interface Data {
  readonly sources: Pick<BatchRequest, 'inliers' | 'negatives'>;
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

/** CPU time counts every thread, so decoding on other cores gains nothing. */
async function timeOurs(
  { sources }: Data,
  { crop, samples }: Case,
): Promise<[ms: number, pasted: number]> {
  const request: Omit<BatchRequest, 'step'> = {
    ...sources,
    seed: 0,
    batchSize: BATCH_SIZE,
    crop: { width: crop, height: crop },
    negativeShare: 0,
    outlineProbability: 0,
  };
  const durations: number[] = [];
  const labels: Uint8Array[] = [];
  for (let round = 0; round <= ROUNDS; round++) {
    const start = process.cpuUsage();
    for (let made = 0; made < samples; made += BATCH_SIZE) {
      labels.push((await mixedBatch({ ...request, step: labels.length })).labels);
    }
    const { user, system } = process.cpuUsage(start);
    durations.push((user + system) / 1000 / samples);
  }
  const all = Buffer.concat(labels);
  const pasted = all.reduce((sum, label) => sum + Number(label === OUTLIER_LABEL), 0);
  return [median(durations.slice(1)), pasted / all.length];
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

async function run(dir: string, work: Case): Promise<Result> {
  const data = await writeData(dir, work);
  const [ours, pasted] = await timeOurs(data, work);
  const checkFile = join(dir, 'peer.bin');
  const job = { ...DEFAULT_BATCH_OPTIONS, ...work, ...data.files, rounds: ROUNDS, checkFile };
  const peer = runPeer<{ milliseconds: number; pasted: number }>(
    'peers.data',
    JSON.stringify({ ...job, checkScale: CHECK_SCALE }),
  );
  await checkAgainst(checkFile, data, work);
  const shares = `${pasted} against ${peer.pasted}`;
  assert(Math.abs(Math.log2(pasted / peer.pasted)) < 1.5, `Pasted shares differ: ${shares}`);
  return {
    name: `decode, augment, paste: ${formatSize(work.size)} ${work.format} to ${work.crop}², per sample`,
    ours,
    peers: { albumentations: peer.milliseconds },
  };
}

/** The CPU time to make one training sample from files, beside albumentations with OpenCV. */
export const benchmark: Benchmark = async (scratch) => {
  const results: Result[] = [];
  for (const [index, work] of CASES.entries()) {
    results.push(await run(join(scratch, `data-${index}`), work));
  }
  return results;
};
