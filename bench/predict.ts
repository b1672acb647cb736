import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  formatSize,
  maskArea,
  Random,
  type PredictedInstance,
  type RgbImage,
  type Size,
} from '@oodseg/core';
import { generateScene } from '@oodseg/datasets';
import {
  encodeJpeg,
  readLabelPng,
  readNpy,
  readPhotoSize,
  readText,
  writeFileAtomic,
} from '@oodseg/io';
import { pretrainedFile } from '@oodseg/pretrained';
import { runPeer, time, type Benchmark, type Result } from './harness.js';
import { MIXED_SIZES } from './sweep/inputs.js';
import { takeTurns } from './turns.js';

const BIN = fileURLToPath(new URL('../packages/cli/dist/bin.js', import.meta.url));
const PHOTO = { width: 1024, height: 512 };

const sceneOf = (size: Size, seed: number): RgbImage =>
  generateScene({ random: new Random(seed), size, unknowns: true }).image;

function meanGap(
  a: ArrayLike<number>,
  b: ArrayLike<number>,
  gap: (a: number, b: number) => number,
): number {
  assert.equal(a.length, b.length);
  return Array.from(a).reduce((sum, value, at) => sum + gap(value, b[at]), 0) / a.length;
}

/** The share of pixels on which two sets of files disagree, in the output where that is largest. */
async function disagreement(stems: readonly string[]): Promise<number> {
  const both = <Value>(ending: string, read: (path: string) => Promise<Value>): Promise<Value[]> =>
    Promise.all(stems.map((stem) => read(stem + ending)));
  const [classes, scores] = [
    await both('.classes.png', readLabelPng),
    await both('.outlier.npy', readNpy),
  ];
  const areas = await both('.instances.json', async (path) =>
    (JSON.parse(await readText(path)) as PredictedInstance[]).reduce(
      (sum, { mask }) => sum + maskArea(mask),
      0,
    ),
  );
  assert.deepEqual(...((await both('.overlay.jpg', readPhotoSize)) as [Size, Size]));
  return Math.max(
    meanGap(classes[0].data, classes[1].data, (a, b) => Number(a !== b)),
    meanGap(scores[0].data, scores[1].data, (a, b) => Math.abs(a - b)),
    Math.abs(areas[0] - areas[1]) / classes[0].data.length,
  );
}

/** Times both whole processes, for each photo. */
async function wholeCommand(
  dir: string,
  sizes: readonly Size[],
  { tolerance, warmUp, rounds }: { tolerance: number; warmUp: number; rounds: number },
): Promise<Omit<Result, 'name'>> {
  const [photos, ours, theirs] = ['photos', 'ours', 'theirs'].map((name) => join(dir, name));
  for (const [index, size] of sizes.entries()) {
    await writeFileAtomic(join(photos, `${index}.jpg`), await encodeJpeg(sceneOf(size, index)));
  }
  const command = [BIN, 'predict', photos, '--out', ours];
  // Both rows share our cache, as they share Python's. The mixed sizes find none of their shapes in it.
  const env = { ...process.env, OODSEG_CACHE: join(dir, '../cache') };
  const once = { warmUp: 0, repeats: 1 };
  const sides = {
    own: () => time(() => execFileSync(process.execPath, command, { stdio: 'pipe', env }), once),
    peer: () => time(() => runPeer('peers.predict', pretrainedFile(), photos, theirs), once),
  };
  await takeTurns(sides, warmUp);
  const { own, peer } = await takeTurns(sides, rounds);
  let error = 0;
  for (const index of sizes.keys()) {
    error +=
      (await disagreement([ours, theirs].map((out) => join(out, `${index}`)))) / sizes.length;
  }
  assert(error < tolerance, `the files differ from PyTorch's on ${error} of the pixels`);
  return { ours: own / sizes.length, peers: { pytorch: peer / sizes.length } };
}

const allRows: Benchmark = async (scratch) => [
  {
    name: `oodseg predict, one photo of ${formatSize(PHOTO)}, with start-up`,
    // The two JPEG decoders and resizers round differently.
    ...(await wholeCommand(join(scratch, 'one'), [PHOTO], {
      tolerance: 0.01,
      warmUp: 1,
      rounds: 7,
    })),
  },
  {
    name: `oodseg predict, each of ${MIXED_SIZES.length} photos of mixed sizes, with start-up`,
    // Only we pad these, which moves the transformer's patches.
    ...(await wholeCommand(join(scratch, 'mixed'), MIXED_SIZES, {
      tolerance: 0.06,
      warmUp: 0,
      rounds: 1,
    })),
  },
];

/** `oodseg predict` with the built-in model, beside a PyTorch script that writes the same files. */
export const benchmark: Benchmark = async (scratch) => {
  // A user's Python keeps its bytecode, without which importing torch takes several times as long.
  Object.assign(process.env, {
    PYTHONDONTWRITEBYTECODE: '',
    PYTHONPYCACHEPREFIX: join(scratch, 'bytecode'),
  });
  const results = await allRows(scratch);
  delete process.env.PYTHONPYCACHEPREFIX;
  return results;
};
