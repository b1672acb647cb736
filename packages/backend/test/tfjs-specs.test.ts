import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { fallbackKernels } from '@oodseg/backend';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { scratchFolder } from './installed.js';
import type { SpecResult } from './tfjs-specs/run.js';

/** The specs that fail, each for a reason that docs/backends.md repeats. */
const CANNOT_HOLD = [
  // It expects the gradient of a mean that counts padding, though the forward pass does not count it.
  'avgPool: gradient x=[3,3,1] f=[3,3] s=1 p=explicit',
  // Each allows 0.001 on a result above 20,000, which is less than one step of float32 there.
  'exp: int32',
  'tan: numbers exceed float32 precision',
];

const fromHere = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const manual = (): string => readFileSync(fromHere('../../../docs/backends.md'), 'utf8');

async function runSpecs(): Promise<SpecResult[]> {
  const folder = scratchFolder();
  const [bundle, results] = [join(folder, 'specs.cjs'), join(folder, 'results.json')];
  await build({
    entryPoints: [fromHere('tfjs-specs/run.ts')],
    outfile: bundle,
    bundle: true,
    platform: 'node',
    mainFields: ['module', 'main'],
    // tfjs-core declares its specs free of side effects, which would drop them.
    ignoreAnnotations: true,
    external: ['jasmine', 'jasmine-core'],
    define: { 'import.meta.url': JSON.stringify(import.meta.url) },
    logLevel: 'error',
  });
  await promisify(execFile)(process.execPath, [bundle, results], { maxBuffer: 2 ** 26 });
  return JSON.parse(readFileSync(results, 'utf8'));
}

test("tfjs-core's own specs pass on onnx", { timeout: 600_000 }, async () => {
  const results = (await runSpecs()).filter(({ status }) => status !== 'pending');
  const failed = results.filter(({ status }) => status !== 'passed');
  expect(failed.filter(({ name }) => !CANNOT_HOLD.includes(name))).toEqual([]);
  const count = (value: number): string => value.toLocaleString('en');
  expect(manual()).toContain(
    `${count(results.length - CANNOT_HOLD.length)} of ${count(results.length)}`,
  );
  for (const name of CANNOT_HOLD) expect(manual()).toContain(name);
});

test('the manual lists exactly the kernels that fall back', () => {
  const [, section] = manual().split('### Kernels that fall back');
  const list = section.split('\n\n').find((paragraph) => paragraph.startsWith('`'))!;
  expect(list.match(/\w+/g)).toEqual(fallbackKernels());
});
