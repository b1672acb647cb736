// npx tsx bench/overfit.ts CITYSCAPES_DIR [STEPS]: trains a narrow fpn-mask-rcnn on eight frames
// and scores it on the same eight. A detector that cannot learn those by heart has a fault.
import assert from 'node:assert/strict';
import { cp, mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { useBackend } from '@oodseg/backend';
import { scaledSize } from '@oodseg/core';
import { openDataset } from '@oodseg/datasets';
import { train } from '@oodseg/train';

const FRAMES = 8;
/** Full-size frames are halved and more, which keeps the run to minutes. */
const HEIGHT = 320;
const LEAST_AP50 = 0.8;

/** Copies the frames called `stems` from the training split to both splits of a new dataset. */
async function copyFrames(from: string, to: string, stems: string[]): Promise<void> {
  for (const kind of ['leftImg8bit', 'gtFine']) {
    for (const file of await readdir(join(from, kind, 'train'), { recursive: true })) {
      if (!stems.some((stem) => basename(file).startsWith(stem.replace('leftImg8bit', ''))))
        continue;
      for (const split of ['train', 'val']) {
        await cp(join(from, kind, 'train', file), join(to, kind, split, file));
      }
    }
  }
}

const [dir, steps = '500'] = process.argv.slice(2);
assert(dir, 'Give the folder of Cityscapes.');
const dataset = await openDataset({ layout: 'cityscapes', dir }, 'train');
const { image } = await dataset.load(0);
const scale = HEIGHT / image.height;
const stems = Array.from(
  { length: FRAMES },
  (_, at) => dataset.stems[Math.floor((at * dataset.length) / FRAMES)],
);
const scratch = await mkdtemp(join(tmpdir(), 'oodseg-overfit-'));
try {
  await copyFrames(dir, join(scratch, 'data'), stems);
  await useBackend('onnx');
  const { evaluation } = await train({
    data: `cityscapes:${join(scratch, 'data')}`,
    out: join(scratch, 'run'),
    ...{ architecture: 'fpn-mask-rcnn', backbone: 'tiny', recipe: 'c-way', width: 32 },
    detector: { anchorScale: 3, proposals: 300, trainingProposals: 300, regions: 96 },
    maxInstances: 64,
    ...{ steps: Number(steps), batchSize: 2, learningRate: 5e-3, crop: scaledSize(image, scale) },
    batch: { scale, scaleJitter: [1, 1], flipProbability: 0, colorJitter: 0 },
    onEvent(event) {
      if (event.type === 'note') console.error(event.text);
      if (event.type === 'step' && event.record.step % 50 === 0)
        console.error(JSON.stringify(event.record));
    },
  });
  assert(evaluation);
  const { instanceAp, instanceAp50, classes } = evaluation;
  const { user, system } = process.cpuUsage();
  const byClass = Object.fromEntries(
    classes.filter((one) => one.instanceAp50 !== null).map((one) => [one.name, one.instanceAp50]),
  );
  console.log(
    JSON.stringify({
      stems,
      instanceAp,
      instanceAp50,
      byClass,
      coreMinutes: (user + system) / 6e7,
    }),
  );
  assert(Number(instanceAp50) > LEAST_AP50, `The mask AP50 is not above ${LEAST_AP50}.`);
} finally {
  await rm(scratch, { recursive: true });
}
