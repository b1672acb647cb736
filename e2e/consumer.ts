// Checks of a project's installed entries that hold for the packages and for an install from git.
import { createRequire } from 'node:module';
import { expect } from 'vitest';
import { folderIn, run } from './project.js';

const TSC = createRequire(import.meta.url).resolve('typescript/bin/tsc');

/** Node before 20.19 cannot `require` an ES module. */
export const OLD_NODE = ['node', '--no-experimental-require-module'];

/** Checks that `import` and `require` give each entry the same exports, and print nothing. */
export async function expectLoads(project: string, entries: readonly string[]): Promise<void> {
  const list = (load: string): string => `(async () => {
    const names = {};
    for (const entry of ${JSON.stringify(entries)}) names[entry] = Object.keys(${load}(entry)).sort();
    console.log(JSON.stringify(names));
  })();`;
  const folder = await folderIn(project, {
    'main.mjs': list('await import'),
    'main.cjs': list('require'),
  });
  const imported = await run(folder, [...OLD_NODE, 'main.mjs']);
  expect(imported.stderr).toBe('');
  expect(Object.values(JSON.parse(imported.stdout))).not.toContainEqual([]);
  expect(await run(folder, [...OLD_NODE, 'main.cjs'])).toEqual(imported);
}

const RESOLUTIONS = {
  // Unlike NodeNext, Node16 also refuses CommonJS types that import ES modules.
  node16: { options: { module: 'node16' }, files: ['main.mts', 'main.cts'] },
  nodenext: { options: { module: 'nodenext' }, files: ['main.mts', 'main.cts'] },
  bundler: { options: { module: 'esnext', moduleResolution: 'bundler' }, files: ['main.mts'] },
  browser: {
    options: { module: 'esnext', moduleResolution: 'bundler', customConditions: ['browser'] },
    files: ['main.mts'],
  },
};

/** A way in which TypeScript finds packages. */
export type Resolution = keyof typeof RESOLUTIONS;

/** Checks that a strict program can use the entries, and that their declarations have no errors. */
export async function expectTypes(
  project: string,
  entries: readonly string[],
  resolution: Resolution,
): Promise<void> {
  const losses = entries.find((entry) => entry.endsWith('/losses'));
  const main = `${entries.map((entry, at) => `export * as entry${at} from '${entry}';`).join('\n')}
    import * as tf from '@tensorflow/tfjs-core';
    import { crossEntropyLoss } from '${losses}';
    export const loss: tf.Scalar = crossEntropyLoss(tf.ones<tf.Rank.R4>([1, 1, 1, 2]), tf.tensor3d([[[0]]]));
    export const wrong: string = loss;`;
  const { options, files } = RESOLUTIONS[resolution];
  const compilerOptions = { ...options, strict: true, noEmit: true, target: 'es2022', types: [] };
  const folder = await folderIn(project, {
    ...Object.fromEntries(files.map((file) => [file, main])),
    'tsconfig.json': JSON.stringify({ compilerOptions, files }),
  });
  const { stdout } = await run(folder, ['node', TSC]).catch((error: { stdout: string }) => error);
  // tfjs's own declarations do not compile cleanly. The one wrong line shows that ours are not `any`.
  const ours = stdout.split('\n').filter((line) => /^(main|error|\S*oodseg)/.test(line));
  expect(ours).toEqual(files.map(() => expect.stringMatching(/^main.*TS2322: Type 'Scalar'/)));
}
