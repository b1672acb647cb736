import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, inject, test } from 'vitest';
import { PACKAGES, publicEntries, ROOT } from '../scripts/workspace.js';
import { expectLoads, expectTypes } from './consumer.js';
import { folderIn, install, newProject, run } from './project.js';

const shared = inject('shared');
const project = await newProject(shared);
const entries = PACKAGES.flatMap(({ manifest }) => publicEntries(manifest)).map((name) =>
  name.slice('@'.length),
);

/** A new repository of the working tree, so that changes are tested before they are committed. */
async function commitWorkingTree(): Promise<string> {
  const repository = join(shared.scratch, 'oodseg.git');
  const git = ['git', '--git-dir', repository, '--work-tree', ROOT];
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@localhost'];
  await run(ROOT, ['git', 'init', '--bare', repository]);
  await run(ROOT, [...git, '-c', 'core.compression=0', 'add', '--all']);
  await run(ROOT, [...git, ...author, 'commit', '--quiet', '--no-gpg-sign', '--message', 'Test']);
  return repository;
}

beforeAll(async () => {
  await install(shared, project, `git+${pathToFileURL(await commitWorkingTree())}`);
});

test('the command trains, and predicts with the built-in model on the native runtime', async () => {
  const folder = await folderIn(project);
  for (const command of [
    'train --data scenes --out run --steps 2 --batch-size 2',
    'predict street.jpg --out out',
  ]) {
    const { stderr } = await run(folder, ['npx', 'oodseg', ...command.split(' ')]);
    expect(stderr).toMatch(/^Backend: onnx/m);
    expect(stderr).not.toContain('WebAssembly');
  }
  for (const file of ['run/report.html', 'out/street.classes.png']) {
    expect(existsSync(join(folder, file))).toBe(true);
  }
});

test('each package loads as oodseg/NAME', () => expectLoads(project, entries));

test('and has its types', () => expectTypes(project, entries, 'nodenext'));
