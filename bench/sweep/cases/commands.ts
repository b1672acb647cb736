// Each command, start-up included, beside the start of Node and the runs of the network.
import { join } from 'node:path';
import type { Size } from '@oodseg/core';
import type { Case, Reference, Subject } from '../case.js';
import { now } from '../clock.js';

interface CommandCase {
  /** `DIR` stands for the case's folder. */
  readonly line: string;
  /** What it reads: images of this input in `DIR/data`. */
  readonly input?: string;
  /** Run on those before the timed one. */
  readonly before?: string;
  /** How often the model at `DIR/run`, or else the built-in one, must see each image. Default: 0. */
  readonly passes?: number;
}

const DATA = '--data folder:DIR/data';
const PREDICT = 'predict DIR/data/images --out DIR/out';
const TRAIN = `train ${DATA} --backbone tiny --recipe c-way --batch-size 2 --crop 256 --out DIR/new`;

const COMMANDS: Readonly<Record<string, CommandCase>> = {
  'help/none': { line: 'help predict' },
  'doctor/none': { line: 'doctor --json' },
  'predict/64x64': { line: PREDICT, input: '64x64', passes: 1 },
  'predict/1001x563': { line: PREDICT, input: '1001x563', passes: 1 },
  'predict/4096x2048': { line: PREDICT, input: '4096x2048', passes: 1 },
  'train/1001x563': { line: `${TRAIN} --steps 1`, input: '1001x563' },
  'evaluate/mixed': {
    line: `evaluate --model DIR/run ${DATA} --backend onnx`,
    input: 'mixed',
    passes: 1,
  },
  'score/mixed': {
    line: `score --predictions DIR/out ${DATA}`,
    input: 'mixed',
    before: `${PREDICT} --model DIR/run`,
  },
  'calibrate/mixed': {
    line: `calibrate --model DIR/run ${DATA} --score knn --backend onnx`,
    input: 'mixed',
    passes: 2,
  },
  'report/1001x563': {
    line: `report DIR/run ${DATA} --out DIR/report.html`,
    input: '1001x563',
    passes: 1,
  },
  'export/built-in': { line: 'export --out DIR/model.onnx' },
};

const argumentsOf = (line: string, dir: string): string[] =>
  line.split(' ').map((word) => word.replace('DIR', dir));

async function writeFiles({ line, input, before }: CommandCase, dir: string): Promise<void> {
  if (!input) return;
  const [{ sizesOf }, { writeLayout }] = [
    await import('../inputs.js'),
    await import('../layouts.js'),
  ];
  await writeLayout('folder', join(dir, 'data'), sizesOf(input));
  if (!`${line} ${before}`.includes('DIR/run')) return;
  const { newModel, startBackend } = await import('../models.js');
  const [{ saveModel }, { readClassList }] = [
    await import('@oodseg/models'),
    await import('@oodseg/datasets'),
  ];
  await startBackend();
  const model = await newModel({ classes: await readClassList(join(dir, 'data/classes.txt')) });
  await saveModel(model, join(dir, 'run'));
  model.dispose();
  if (before) await (await import('@oodseg/cli')).run(argumentsOf(before, dir));
}

/** Node's own start, and the network's time on the pixels that the command had to show it. */
async function limitOf(
  { line, input, passes }: CommandCase,
  dir: string,
  startMs: number,
): Promise<Reference> {
  if (!input || !passes) return { name: "Node's start", ms: startMs };
  const [{ sizesOf }, { networkLimit }] = [
    await import('../inputs.js'),
    await import('../models.js'),
  ];
  const [{ createPredictor, loadModel }, { loadPretrained }] = [
    await import('@oodseg/models'),
    await import('@oodseg/pretrained'),
  ];
  const model = await (line.includes('DIR/run') ? loadModel(join(dir, 'run')) : loadPretrained());
  const scaled = sizesOf(input).map((size) => createPredictor(model).layoutOf(size).scaled);
  const area = ({ width, height }: Size): number => width * height;
  const images = scaled.reduce((sum, size) => sum + area(size), 0) / area(scaled[0]);
  const { ms } = await networkLimit(model, scaled[0]);
  return { name: "Node's start + the network", ms: startMs + passes * images * ms };
}

/** Starts the backend that the command will use, to count what it compiles. */
async function watchFolder({
  passes = 1,
}: CommandCase): Promise<Pick<Subject, 'activity' | 'images'>> {
  const [{ MIXED_SIZES }, { startBackend }] = [
    await import('../inputs.js'),
    await import('../models.js'),
  ];
  return { activity: await startBackend(), images: passes * MIXED_SIZES.length };
}

export const cases: Case[] = Object.entries(COMMANDS).map(([name, command]) => ({
  name: `command/${name}`,
  writeFiles: (dir) => writeFiles(command, dir),
  async open(dir) {
    const startMs = now();
    const { run } = await import('@oodseg/cli');
    const isFolder = command.input === 'mixed' && command.passes;
    return {
      ...(isFolder && (await watchFolder(command))),
      isOneShot: true,
      run: () => run(argumentsOf(command.line, dir)),
      reference: () => limitOf(command, dir, startMs),
    };
  },
}));
