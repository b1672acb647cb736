import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The root of the repository. */
export const root = fileURLToPath(new URL('..', import.meta.url));
const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** Runs pnpm, and exits if it fails. npx puts it on the PATH, where turbo looks for it too. */
export function pnpm(...args) {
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
