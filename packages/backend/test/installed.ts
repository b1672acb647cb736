import { execFile } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { onTestFinished, type TestContext } from 'vitest';
import { folderWith } from '#testing/folders';
import { lacking } from '#testing/requirements';

export const PACKAGE = fileURLToPath(new URL('..', import.meta.url));

const REQUIRED = [
  '@tensorflow/tfjs-core',
  '@tensorflow/tfjs-layers',
  '@tensorflow/tfjs-backend-cpu',
  'onnxruntime-web',
];

/** The real folder of one of this package's dependencies or peers. */
export function dependency(name: string): string {
  return realpathSync(join(PACKAGE, 'node_modules', name));
}

/** A folder for one test's bundles. It is inside the checkout, so that they find its packages. */
export function scratchFolder(): string {
  const cache = join(PACKAGE, 'node_modules/.cache');
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, 'test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function requireAddon(context: TestContext, name: string): void {
  if (existsSync(join(dependency(name), 'lib/napi-v8/tfjs_binding.node'))) return;
  lacking(context, 'addon', `${name} is not built: run scripts/build-tfjs-node.sh`);
}

/** A user's project with the built package, what it cannot do without, and the `optional` packages. */
export async function installedWith(...optional: string[]): Promise<string> {
  const project = await folderWith();
  const modules = join(project, 'node_modules');
  // A copy, since from a link Node would find everything in this checkout.
  for (const part of ['package.json', 'dist']) {
    cpSync(join(PACKAGE, part), join(modules, '@oodseg/backend', part), { recursive: true });
  }
  for (const name of [...REQUIRED, ...optional]) {
    mkdirSync(dirname(join(modules, name)), { recursive: true });
    symlinkSync(dependency(name), join(modules, name), 'junction');
  }
  return project;
}

/** Runs a script that has `tf` and `backend` in scope, and may `await` and `require`. */
export async function runIn(
  project: string,
  body: string,
  format: 'mjs' | 'cjs' = 'mjs',
  variables: NodeJS.ProcessEnv = {},
): Promise<{ stdout: string; stderr: string }> {
  const source = {
    mjs: `import * as tf from '@tensorflow/tfjs-core';
      import * as backend from '@oodseg/backend';
      import { createRequire } from 'node:module';
      const require = createRequire(import.meta.url);
      ${body}`,
    cjs: `const tf = require('@tensorflow/tfjs-core');
      const backend = require('@oodseg/backend');
      (async () => { ${body} })();`,
  };
  const script = join(project, `main.${format}`);
  writeFileSync(script, source[format]);
  const env = { ...process.env, NODE_PATH: undefined, PJRT_PLUGIN: join(project, 'no-gpu') };
  return promisify(execFile)(process.execPath, [script], {
    env: { ...env, ...variables },
    timeout: 120_000,
  });
}
