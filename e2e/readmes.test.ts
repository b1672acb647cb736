import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { PACKAGES } from '../scripts/workspace.js';
import { importedPackages } from './imports.js';
import { folderIn, run } from './project.js';
import { codeBlocks, commands } from './readme.js';

const { installed } = inject('shared');

/** tfjs prints it when a program of its own accord computes on the plain cpu backend. */
const CPU_BANNER = /\n=+\nHi, looks like you are running TensorFlow.js in Node.js.*\n=+\n/;

// The command line's README has its own test.
const libraries = PACKAGES.map(({ manifest }) => manifest.name).filter(
  (name) => name !== '@oodseg/cli',
);

test.for(libraries)('the examples of %s run after its install command', async (name) => {
  const readme = join(installed, 'node_modules', name);
  const examples = codeBlocks(readme, 'js');
  expect(examples).not.toEqual([]);
  for (const code of examples) {
    const named = commands(readme, 'npm install').flat();
    expect(named).toEqual(expect.arrayContaining([name, ...importedPackages(code)]));
    const folder = await folderIn(installed, { 'main.mjs': code });
    const { stdout, stderr } = await run(folder, ['node', 'main.mjs']);
    expect(stdout).not.toMatch(/^$|undefined|NaN/);
    expect(code.includes('backend-cpu') ? stderr.replace(CPU_BANNER, '') : stderr).toBe('');
  }
});
