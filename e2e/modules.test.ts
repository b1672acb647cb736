import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { PACKAGES, publicEntries } from '../scripts/workspace.js';
import { expectLoads, expectTypes, OLD_NODE } from './consumer.js';
import { folderIn, run } from './project.js';

const { installed } = inject('shared');
const entries = PACKAGES.flatMap(({ manifest }) => publicEntries(manifest));

test('every entry loads silently, with the same exports by import and by require', () =>
  expectLoads(installed, entries));

test.for(['node16', 'bundler', 'browser'] as const)('the types are right under %s', (resolution) =>
  expectTypes(installed, entries, resolution),
);

test('what the CommonJS builds require lazily is CommonJS too', async () => {
  // The command line's report needs ES modules, as its README says.
  const libraries = PACKAGES.filter(({ manifest }) => manifest.name !== '@oodseg/cli');
  const required = libraries.flatMap(({ manifest }) => {
    const dist = join(installed, 'node_modules', manifest.name, 'dist');
    return readdirSync(dist)
      .filter((file) => file.endsWith('.cjs'))
      .flatMap(
        (file) => readFileSync(join(dist, file), 'utf8').match(/\brequire\("[^.].*?"\)/g) ?? [],
      );
  });
  // An optional peer, which this install lacks.
  const calls = [...new Set(required)].filter((call) => !call.includes('tfjs-backend-wasm'));
  expect(calls.length).toBeGreaterThan(0);
  const folder = await folderIn(installed, { 'main.cjs': calls.join(';\n') });
  expect(await run(folder, [...OLD_NODE, 'main.cjs'])).toEqual({ stdout: '', stderr: '' });
});

test('a CommonJS program finds the weights and the workers', async () => {
  const folder = await folderIn(installed, {
    'main.cjs': `const { createPretrainedPredictor } = require('@oodseg/pretrained');
      const { train } = require('@oodseg/train');
      (async () => {
        const predictor = await createPretrainedPredictor();
        console.log((await predictor.predict('street.jpg')).classes.width);
        const { evaluation } = await train({ data: 'scenes', out: 'run', steps: 2, batchSize: 2 });
        console.log(evaluation.miou > 0);
      })();`,
  });
  expect(await run(folder, [...OLD_NODE, 'main.cjs'])).toEqual({
    stdout: '160\ntrue\n',
    stderr: '',
  });
});
