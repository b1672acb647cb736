// npm run gpu [-- STAGE... --data LAYOUT:DIR --negatives DIR --backbone NAME --weights FILE --steps N]: see docs/gpu.md.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { describeBackend, useBackend } from '@oodseg/backend';
import { lookUp } from '@oodseg/core';
import { conformance, fit, kernels, memory, training } from './checks.js';
import type { Finding } from './finding.js';
import { speed } from './speed.js';
import { wholeRun } from './whole-run.js';

function report({ name, passed, text }: Finding): void {
  console.log(`${passed ? 'ok    ' : 'FAILED'} ${name}: ${text}`);
  if (!passed) process.exitCode = 1;
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    options: {
      data: { type: 'string', default: 'scenes' },
      negatives: { type: 'string' },
      backbone: { type: 'string' },
      weights: { type: 'string' },
      steps: { type: 'string', default: '100' },
    },
    allowPositionals: true,
  });
  const settings = { ...values, steps: Number(values.steps) };
  // The memory stage is last, because XLA keeps what it has taken from other processes.
  const stages: Record<string, (scratch: string) => Promise<Finding[]> | AsyncIterable<Finding>> = {
    conformance,
    kernels,
    fit,
    train: (scratch) => training(scratch, settings),
    speed,
    'whole-run': (scratch) => wholeRun(scratch, settings),
    memory,
  };
  for (const name of positionals) lookUp('stage', stages, name);
  await useBackend('xla');
  console.log(describeBackend());

  for (const [stage, run] of Object.entries(stages)) {
    if (positionals.length > 0 && !positionals.includes(stage)) continue;
    const scratch = await mkdtemp(join(tmpdir(), 'oodseg-gpu-'));
    try {
      for await (const finding of await run(scratch)) report(finding);
    } catch (error) {
      report({ name: stage, passed: false, text: String(error) });
    } finally {
      await rm(scratch, { recursive: true });
    }
  }
}

await main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
// After a failure, launches may still be waiting. They end when their input closes.
process.exit();
