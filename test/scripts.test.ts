import { spawnSync } from 'node:child_process';
import { chmod, cp, mkdir, realpath, rm } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { writeFileAtomic } from '@oodseg/io';
import { expect, test } from 'vitest';
import { folderWith } from '#testing/folders';

/** Stands in for `npx pnpm`: it says what it was asked, on stdout, and makes that step's output. */
const NPX = `#!/bin/sh
echo "ran $3 $4"
[ -e broken ] && exit 1
mkdir -p node_modules/.bin packages/cli/dist
[ $4 = install ] && touch node_modules/.bin/turbo && exit
echo 'export const run = (args) => console.log(args.join(" "));' > packages/cli/dist/index.js
touch packages/cli/dist/index.d.ts
echo 'console.log(process.cwd());' > packages/cli/dist/bin.js
`;

/** A repository of one package with our scripts, and a function that runs one of them. */
async function smallRepository() {
  const root = await realpath(await folderWith());
  const write = (path: string, text = ''): Promise<void> => writeFileAtomic(join(root, path), text);
  await cp(new URL('../scripts', import.meta.url), join(root, 'scripts'), { recursive: true });
  await write('package.json', '{"type": "module", "packageManager": "pnpm@1.2.3"}');
  await write('packages/cli/package.json', '{"type": "module"}');
  for (const path of [
    'pnpm-lock.yaml',
    'pnpm-workspace.yaml',
    'tsconfig.base.json',
    'tsup.base.ts',
  ]) {
    await write(path);
  }
  for (const path of ['tsup.config.ts', 'src/index.ts']) await write(`packages/cli/${path}`);
  await mkdir(join(root, 'examples'));
  await write('bin/npx', NPX);
  await chmod(join(root, 'bin/npx'), 0o755);

  const PATH = join(root, 'bin') + delimiter + process.env.PATH;
  const env = { ...process.env, PATH, INIT_CWD: join(root, 'examples') };
  const run = (script: string) =>
    spawnSync(process.execPath, [`scripts/${script}.mjs`], { cwd: root, env, encoding: 'utf8' });
  return { root, write, run };
}

test('set-up does only what is stale, retries what failed, and keeps off stdout', async () => {
  const { root, write, run } = await smallRepository();
  const steps = (): string[] => {
    const { stdout, stderr } = run('setup');
    expect(stdout).toBe('');
    return stderr.match(/(?<=ran pnpm@1\.2\.3 )\w+/g) ?? [];
  };
  expect(steps()).toEqual(['install', 'run']);
  expect(steps()).toEqual([]);
  await write('packages/cli/src/deep/new.ts');
  expect(steps()).toEqual(['run']);
  await rm(join(root, 'packages/cli/dist'), { recursive: true });
  expect(steps()).toEqual(['run']);

  await write('pnpm-lock.yaml', 'changed');
  await write('broken');
  expect(run('setup').status).toBe(1);
  await rm(join(root, 'broken'));
  expect(steps()).toEqual(['install', 'run']);
});

test('npm run oodseg works in the folder where it was typed', async () => {
  const { root, run } = await smallRepository();
  expect(run('oodseg').stdout).toBe(`${join(root, 'examples')}\n`);
});

test('npm start takes a new folder each time', async () => {
  const { write, run } = await smallRepository();
  expect(run('start').stdout).toBe('train --data scenes --out runs/quickstart\n');
  await write('runs/quickstart/model.json');
  expect(run('start').stdout).toBe('train --data scenes --out runs/quickstart-2\n');
});
