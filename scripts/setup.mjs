// Installs and builds whatever is stale. Needs only Node, and writes only to stderr.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pnpm, root } from './pnpm.mjs';

function workspaces(folder) {
  return readdirSync(join(root, folder))
    .map((name) => join(folder, name))
    .filter((path) => existsSync(join(root, path, 'package.json')));
}

function filesUnder(folder) {
  return readdirSync(join(root, folder), { recursive: true }).map((name) => join(folder, name));
}

/** Changes whenever one of the files is added, removed or touched. */
function fingerprint(paths) {
  const hash = createHash('sha256');
  for (const path of paths.toSorted()) {
    const { size, mtimeMs } = statSync(join(root, path));
    hash.update(`${path} ${size} ${mtimeMs}\n`);
  }
  return hash.digest('hex');
}

/** Runs pnpm with `args` unless it has succeeded on these very inputs and its outputs are there. */
function ensure(name, { inputs, outputs, args }) {
  const stamp = join(root, 'node_modules', `.oodseg-${name}`);
  const wanted = fingerprint(inputs);
  const isCurrent = existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted;
  if (isCurrent && outputs.every((path) => existsSync(join(root, path)))) return;
  console.error(`Setting up: ${name}`);
  pnpm(...args);
  writeFileSync(stamp, wanted);
}

const packages = workspaces('packages');
const manifests = ['.', ...packages, ...workspaces('examples')].map((path) =>
  join(path, 'package.json'),
);
const dependencies = ['pnpm-lock.yaml', 'pnpm-workspace.yaml', ...manifests];

ensure('install', {
  inputs: dependencies,
  outputs: ['node_modules/.bin/turbo'],
  args: ['install', '--frozen-lockfile', '--prod=false', '--config.confirm-modules-purge=false'],
});
ensure('build', {
  inputs: [
    ...dependencies,
    'tsconfig.base.json',
    'tsup.base.ts',
    'scripts/declarations.ts',
    ...packages.flatMap((path) => [join(path, 'tsup.config.ts'), ...filesUnder(join(path, 'src'))]),
  ],
  outputs: packages.map((path) => join(path, 'dist', 'index.d.ts')),
  args: ['run', 'build'],
});
