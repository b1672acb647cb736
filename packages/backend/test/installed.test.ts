import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dependency, installedWith, runIn } from './installed.js';

const SQUARE = `console.log(await backend.useBackend());
  console.log(backend.jit((x) => tf.square(x))(tf.tensor1d([2, 3])).arraySync().join());`;

test.for(['mjs', 'cjs'] as const)(
  'the %s build works, prints nothing and exits',
  async (format) => {
    const printed = await runIn(await installedWith('onnxruntime-node'), SQUARE, format);
    expect(printed).toEqual({ stdout: 'onnx\n4,9\n', stderr: '' });
  },
);

test('jit from the CommonJS build compiles on a backend that the ESM build started', async () => {
  const { stdout } = await runIn(
    await installedWith('onnxruntime-node'),
    `await backend.useBackend('onnx');
    let calls = 0;
    const square = require('@oodseg/backend').jit((x) => (calls++, tf.square(x)));
    console.log([2, 3].map((x) => square(tf.scalar(x)).arraySync()).join(), calls);`,
  );
  expect(stdout).toBe('4,9 1\n');
});

test('without onnxruntime-node it runs in WebAssembly, and one line says how to get full speed', async () => {
  const { stdout, stderr } = await runIn(
    await installedWith(),
    `${SQUARE} console.log((await backend.backendStatuses()).find((x) => x.name === 'onnx').trains);`,
  );
  expect(stdout).toBe('onnx\n4,9\ntrue\n');
  expect(stderr).toMatch(/^.*full speed.*npm install onnxruntime-node.*\n$/);
});

test.for(['', 'process.exit();'])(
  'a process ends cleanly with work still queued: %j',
  async (end) => {
    const printed = await runIn(
      await installedWith('onnxruntime-node'),
      `await backend.useBackend('onnx');
    const step = backend.jit((x) => tf.tanh(tf.matMul(x, x)));
    let x = tf.randomNormal([1200, 1200]);
    await step(x).data();
    for (let count = 0; count < 6; count++) x = step(x);
    ${end}`,
    );
    expect(printed).toEqual({ stdout: '', stderr: '' });
  },
);

test('a process waits for a read that it has asked for', async () => {
  const { stdout } = await runIn(
    await installedWith('onnxruntime-node'),
    `await backend.useBackend('onnx');
    tf.neg(tf.tensor1d([1, 2])).array().then((values) => console.log(values.join()));`,
  );
  expect(stdout).toBe('-1,-2\n');
});

const IN_WORKER =
  "new (require('node:worker_threads').Worker)(new URL('square.mjs', import.meta.url));";

/** A project with `square.mjs`, for another script to start. */
async function withSquare(...optional: string[]): Promise<string> {
  const project = await installedWith(...optional);
  writeFileSync(
    join(project, 'square.mjs'),
    `import * as tf from '@tensorflow/tfjs-core';
    import * as backend from '@oodseg/backend';
    ${SQUARE}`,
  );
  return project;
}

test.for([
  ['the main thread', "await import('./square.mjs');"],
  ['a worker', IN_WORKER],
])('ONNX Runtime starts no telemetry from %s', async ([, start]) => {
  const project = await withSquare('onnxruntime-node', 'koffi');
  const home = join(project, 'home');
  mkdirSync(home);
  const unset = { ORT_DISABLE_TELEMETRY: undefined, XDG_CACHE_HOME: undefined, CI: undefined };
  const { stdout } = await runIn(project, start, 'mjs', { ...unset, HOME: home });
  // With telemetry, it stores an identifier there.
  expect([stdout, readdirSync(home)]).toEqual(['onnx\n4,9\n', []]);
});

test('a worker thread gets onnx without any optional package', async () => {
  const unset = { ORT_DISABLE_TELEMETRY: undefined };
  expect((await runIn(await withSquare(), IN_WORKER, 'mjs', unset)).stdout).toBe('onnx\n4,9\n');
});

test('a missing optional peer is named, with the command that installs it', async () => {
  const { stdout } = await runIn(
    await installedWith('onnxruntime-node'),
    `for (const name of ['wasm', 'tensorflow']) {
      await backend.useBackend(name).catch((error) => console.log(error.message));
    }`,
  );
  expect(stdout.split('\n')).toEqual([
    expect.stringContaining('`npm install @tensorflow/tfjs-backend-wasm`'),
    expect.stringContaining('`npm install @tensorflow/tfjs-node`'),
    '',
  ]);
});

/** A project in which another library brings its own tfjs-core, which claims to be `version`. */
async function withSecondCore(version: string): Promise<string> {
  const project = await installedWith('onnxruntime-node');
  const [core, copy] = [dependency('@tensorflow/tfjs-core'), join(project, 'other')];
  const source = readFileSync(join(core, 'dist/tf-core.node.js'), 'utf8');
  mkdirSync(join(copy, 'dist'), { recursive: true });
  writeFileSync(join(copy, 'dist/tf-core.node.js'), source.replace(/'4\.22\.\d+'/, `'${version}'`));
  symlinkSync(join(core, '../..'), join(copy, 'node_modules'), 'junction');
  return project;
}

test('a second version of tfjs-core is refused, naming both', async () => {
  const { stdout } = await runIn(
    await withSecondCore('4.10.0'),
    `require('./other/dist/tf-core.node.js');
    await backend.useBackend().catch((error) => console.log(error.message));`,
  );
  expect(stdout).toMatch(/^Two versions .* 4\.22\.0 and 4\.10\.0 \(.*other\): .*npm ls.*\n$/);
});

test('the tensors of a second copy of the same version are accepted', async () => {
  const { stdout } = await runIn(
    await withSecondCore('4.22.0'),
    `const other = require('./other/dist/tf-core.node.js');
    await backend.useBackend('onnx');
    console.log(backend.jit((x) => tf.square(x))(other.tensor1d([2, 3])).arraySync().join());`,
  );
  expect(stdout).toBe('4,9\n');
});
