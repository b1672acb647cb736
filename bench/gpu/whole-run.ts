import { join } from 'node:path';
import { useBackend } from '@oodseg/backend';
import { formatSize } from '@oodseg/core';
import { train, type Settings } from '@oodseg/train';
import { writeSceneFolder } from '../../testing/scene-folder.js';
import type { Finding } from './finding.js';
import { BATCHES } from './workloads.js';

const STEPS = 450;
/** Compilation, and the workers' first batches. */
const UNTIMED_STEPS = 50;
const FILE_SIZE = { width: 2048, height: 1024 };
const FILE_COUNT = 32;

/** With no cache, since a real dataset is far larger than any. */
async function imagesPerSecond(out: string, settings: Settings): Promise<number> {
  const { count: batchSize, side: crop } = BATCHES.training;
  const times: number[] = [];
  await train({
    ...{ ...settings, out, batchSize, crop, steps: STEPS },
    ...{ weights: 'none', cacheMegabytes: 0, evaluate: false },
    onEvent: ({ type }) => type === 'step' && times.push(performance.now()),
  });
  const seconds = (times[STEPS - 1] - times[UNTIMED_STEPS - 1]) / 1000;
  return ((STEPS - UNTIMED_STEPS) * batchSize) / seconds;
}

/** Whole runs from files: decoding, pasting, the step, the log and checkpoints. */
export async function* wholeRun(scratch: string, given: Settings): AsyncGenerator<Finding> {
  await useBackend('xla');
  const isGenerated = given.data === 'scenes';
  const files = isGenerated
    ? await writeSceneFolder(scratch, { train: FILE_COUNT }, FILE_SIZE)
    : { data: given.data, negatives: given.negatives };
  const source = isGenerated ? `JPEGs of ${formatSize(FILE_SIZE)}` : String(given.data);
  for (const backbone of given.backbone ? [given.backbone] : ['densenet169', 'resnet18']) {
    const rate = await imagesPerSecond(join(scratch, backbone), { ...files, backbone });
    const text = `${rate.toFixed(0)} images a second from ${source}`;
    yield { name: `a whole run of ${backbone}`, passed: true, text };
  }
}
