import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { useBackend } from '@oodseg/backend';
import { relativeError } from '../../testing/gradients.js';
import { converse } from '../conversation.js';
import { peerCommand } from '../harness.js';
import type { Finding } from './finding.js';
import { writeInputs, type Work } from './workloads.js';

const LAUNCH = fileURLToPath(new URL(`launch${extname(import.meta.url)}`, import.meta.url));
const COMMANDS = {
  ours: [process.execPath, ...process.execArgv, LAUNCH],
  peer: peerCommand('peers.gpu'),
};
type Side = keyof typeof COMMANDS;

/** Queued without waiting, and timed as one. */
const CALLS = { training: 20, inference: 100 };

/** The least that PyTorch's time over ours may be. */
const FLOORS = { training: 1, inference: 1.3, start: 2 };

interface Launch {
  /** From the start of the process to its first result. */
  readonly startMilliseconds: number;
  time(): Promise<number>;
  end(): Promise<unknown>;
}

async function launch(side: Side, work: Work, folder: string): Promise<Launch> {
  const start = performance.now();
  const { ask, end } = await converse([...COMMANDS[side], work, folder]);
  const startMilliseconds = performance.now() - start;
  console.error(`${work}, ${side}: first result after ${(startMilliseconds / 1000).toFixed(1)} s`);
  return { startMilliseconds, time: async () => Number(await ask(`${CALLS[work]}`)), end };
}

function race(name: string, [ours, peer]: number[], floor: number): Finding {
  const show = (time: number): string =>
    time > 1000 ? `${(time / 1000).toFixed(1)} s` : `${time.toFixed(2)} ms`;
  const text = `ours ${show(ours)}, PyTorch ${show(peer)}: ${(peer / ours).toFixed(2)}×`;
  return { name, passed: peer / ours >= floor, text };
}

function agreement(folder: string): Finding[] {
  const both = (work: Work, output: number): Float32Array[] =>
    Object.keys(COMMANDS).map((side) => {
      const bytes = readFileSync(join(folder, `${work}.${side}.${output}`));
      return new Float32Array(Uint8Array.from(bytes).buffer);
    });
  const losses = (name: string, output: number, tolerance: number): Finding => {
    const [[ours], [peer]] = both('training', output);
    const text = `ours ${ours.toFixed(4)}, PyTorch ${peer.toFixed(4)}`;
    return { name, passed: Math.abs(ours / peer - 1) < tolerance, text };
  };
  const [[classes, peerClasses], [scores, peerScores]] = [0, 1].map((at) => both('inference', at));
  const same = classes.filter((label, at) => label === peerClasses[at]).length / classes.length;
  const error = relativeError(scores, peerScores);
  return [
    losses('first loss', 0, 0.005),
    losses('loss after the timed steps', 1, 0.1),
    {
      name: 'predictions',
      passed: same > 0.95 && error < 0.05,
      text: `${(100 * same).toFixed(1)}% of classes equal, scores ${(100 * error).toFixed(1)}% apart`,
    },
  ];
}

/** Training, inference and start-up beside PyTorch. Both sides compile at once, and run in turn. */
export async function* speed(folder: string): AsyncGenerator<Finding> {
  await useBackend('cpu');
  await writeInputs(folder);
  const sides = ['ours', 'peer'] as const;
  const bothSides = (work: Work): Promise<Launch[]> =>
    Promise.all(sides.map((side) => launch(side, work, folder)));
  const [training, inference] = await Promise.all([bothSides('training'), bothSides('inference')]);
  const firstStarts = training.map(({ startMilliseconds }) => startMilliseconds);
  yield race('first launch to first step, with the caches as they were', firstStarts, 0);

  const timeOf = async ([ours, peer]: Launch[]): Promise<number[]> => [
    await ours.time(),
    await peer.time(),
  ];
  yield race('training step, 16 × 512²', await timeOf(training), FLOORS.training);
  yield race('inference, 1 × 1024²', await timeOf(inference), FLOORS.inference);
  yield* agreement(folder);
  await Promise.all([...training, ...inference].map((one) => one.end()));

  const starts = [];
  for (const side of sides) {
    const again = await launch(side, 'training', folder);
    starts.push(again.startMilliseconds);
    await again.end();
  }
  yield race('second launch to first step', starts, FLOORS.start);
}
