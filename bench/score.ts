import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runPeer, time, type Benchmark, type Result } from './harness.js';
import { writeAnomalySet, writeCityscapesSet } from './score-sets.js';

const BIN = fileURLToPath(new URL('../packages/cli/dist/bin.js', import.meta.url));
const FRAMES = 100;

/** The peer's component metrics rest on a threshold from binned half-precision scores. */
const TOLERANCES = { pixels: 1e-6, instances: 1e-6, components: 5e-3 };

/** What `reference/peers/score.py` prints. */
interface PeerReport {
  ms: number;
  tool: string;
  metrics: Record<string, number>;
}

/** Times the whole command, start-up and bootstrap intervals included; the peer has neither. */
async function compare(
  name: string,
  layout: string,
  dir: string,
  task: keyof typeof TOLERANCES,
): Promise<Result> {
  const [data, predictions] = [join(dir, 'data'), join(dir, task)];
  const args = [BIN, 'score', '--data', `${layout}:${data}`, '--predictions', predictions];
  let output = '';
  const ours = await time(
    () => {
      output = execFileSync(process.execPath, [...args, '--json'], {
        encoding: 'utf8',
        stdio: 'pipe',
      });
    },
    { warmUp: 0, repeats: 3 },
  );
  const evaluation = JSON.parse(output) as Record<string, number | null>;
  const peer = runPeer<PeerReport>('peers.score', task, data, predictions);
  for (const [key, value] of Object.entries(peer.metrics)) {
    if (Math.abs((evaluation[key] ?? NaN) - value) <= TOLERANCES[task]) continue;
    throw new Error(`${key} is ${evaluation[key]}, but ${peer.tool} gives ${value}.`);
  }
  return {
    name: `${name} from files, ${FRAMES} × 2048×1024`,
    ours,
    peers: { [peer.tool]: peer.ms },
  };
}

/** `oodseg score` beside the benchmarks' own scripts. */
export const benchmark: Benchmark = async (scratch) => {
  const [cityscapes, anomaly] = [join(scratch, 'cityscapes'), join(scratch, 'anomaly')];
  await writeCityscapesSet(cityscapes, FRAMES);
  await writeAnomalySet(anomaly, FRAMES);
  return [
    await compare('mIoU and iIoU', 'cityscapes', cityscapes, 'pixels'),
    await compare('Instance AP', 'cityscapes', cityscapes, 'instances'),
    await compare('Pixel AP and component F1', 'anomaly', anomaly, 'components'),
  ];
};
