// npm run bench [-- --json] [NAME...]: each benchmark beside its peers, which need the Python of
// reference/requirements.txt (OODSEG_PYTHON names the interpreter).
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { lookUp } from '@oodseg/core';
import type { Benchmark, Result } from './harness.js';

const BENCHMARKS: Record<string, () => Promise<{ benchmark: Benchmark }>> = {
  ranking: () => import('./ranking.js'),
  score: () => import('./score.js'),
  data: () => import('./data.js'),
  inference: () => import('./inference.js'),
  training: () => import('./training.js'),
  predict: () => import('./predict.js'),
  panoptic: () => import('./panoptic.js'),
  dirichlet: () => import('./dirichlet.js'),
  'mask-rcnn': () => import('./mask-rcnn.js'),
  instances: () => import('./instances.js'),
  regions: () => import('./regions.js'),
};

function describe({ name, ours, peers }: Result): string {
  const others = Object.entries(peers).map(
    ([peer, time]) => `${peer} ${time.toFixed(1)} ms (${(time / ours).toFixed(2)}×)`,
  );
  return `${name}: ours ${ours.toFixed(1)} ms; ${others.join('; ')}`;
}

const { values, positionals } = parseArgs({
  options: { json: { type: 'boolean' } },
  allowPositionals: true,
});
const results: Result[] = [];
for (const name of positionals.length > 0 ? positionals : Object.keys(BENCHMARKS)) {
  const { benchmark } = await lookUp('benchmark', BENCHMARKS, name)();
  const scratch = await mkdtemp(join(tmpdir(), 'oodseg-bench-'));
  try {
    const measured = await benchmark(scratch);
    (values.json ? console.error : console.log)(measured.map(describe).join('\n'));
    results.push(...measured);
  } finally {
    await rm(scratch, { recursive: true });
  }
}
if (values.json) console.log(JSON.stringify({ results }));
