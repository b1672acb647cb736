import { execFile, execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { deserialize } from 'node:v8';
import { useBackend, type BackendStatus } from '@oodseg/backend';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { lacking } from '#testing/requirements';
import { ADDON_CHECKS } from './addon/checks.js';
import { installedWith, PACKAGE, requireAddon, runIn, scratchFolder } from './installed.js';
import { disagreements, resultsOf, type Results } from './results.js';

/** This Node, and those whose binaries `OODSEG_NODES` lists as PATH does. */
function nodeOfVersion(major: number): string | undefined {
  const others = process.env.OODSEG_NODES?.split(delimiter).filter(Boolean) ?? [];
  return [process.execPath, ...others].find((node) =>
    execFileSync(node, ['--version']).toString().startsWith(`v${major}.`),
  );
}

let reference: Promise<Results> | undefined;

test.for([20, 22, 24])(
  'on Node %i the addon agrees with onnx on every op, loss, backbone family and recipe, silently',
  { timeout: 600_000 },
  async (major, context) => {
    requireAddon(context, '@tensorflow/tfjs-node-gpu');
    const node =
      nodeOfVersion(major) ?? lacking(context, 'addon', `OODSEG_NODES has no Node ${major}`);
    const folder = scratchFolder();
    const [script, output] = [join(folder, 'run.mjs'), join(folder, 'results')];
    await build({
      entryPoints: [join(PACKAGE, 'test/addon/run.ts')],
      outfile: script,
      bundle: true,
      platform: 'node',
      format: 'esm',
      external: ['@oodseg/*', '@tensorflow/*'],
      logLevel: 'error',
    });
    const printed = await promisify(execFile)(node, [script, output]);
    const { results, statuses }: { results: Results; statuses: BackendStatus[] } = deserialize(
      readFileSync(output),
    );

    await useBackend('onnx');
    reference ??= resultsOf(ADDON_CHECKS, { gradients: true, compiled: true });
    expect(disagreements(ADDON_CHECKS, results, await reference)).toEqual([]);
    const training = statuses.filter(({ trains }) => trains).map(({ name }) => name);
    expect(training).toEqual(expect.arrayContaining(['onnx', 'tensorflow', 'cpu']));
    expect(printed).toEqual({ stdout: '', stderr: '' });
  },
);

test.for(['@tensorflow/tfjs-node', '@tensorflow/tfjs-node-gpu'])(
  '%s alone is enough, and auto prefers it to WebAssembly',
  async (name, context) => {
    requireAddon(context, name);
    const { stdout } = await runIn(
      await installedWith(name),
      `console.log(await backend.useBackend(), backend.describeBackend());
      console.log((await backend.backendStatuses()).find((x) => x.name === 'tensorflow').trains);`,
    );
    expect(stdout).toMatch(/^tensorflow TensorFlow 2\.[\d.]+ on the [CG]PU\ntrue\n$/);
  },
);
