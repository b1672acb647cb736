// Installs and builds whatever is stale. Needs only Node, and writes only to stderr.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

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

/** npx puts pnpm on the PATH, which is also where turbo looks for it. */
function pnpm(...args) {
  const { status } = spawnSync('npx', ['--yes', '--prefer-offline', packageManager, ...args], {
    cwd: root,
    stdio: ['ignore', process.stderr, process.stderr],
    shell: process.platform === 'win32',
    env: {
      ...process.env,
      // `npm run -s` would otherwise silence their errors too.
      npm_config_loglevel: 'error',
      TURBO_TELEMETRY_DISABLED: '1',
      TURBO_NO_UPDATE_NOTIFIER: '1',
    },
  });
  if (status === 0) return;
  console.error(`error: "pnpm ${args.join(' ')}" failed: fix the fault above and run this again.`);
  process.exit(1);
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
    ...packages.flatMap((path) => [join(path, 'tsup.config.ts'), ...filesUnder(join(path, 'src'))]),
  ],
  outputs: packages.map((path) => join(path, 'dist', 'index.js')),
  args: ['run', 'build', '--output-logs=errors-only'],
});
