import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '#testing/folders';
import { PACKAGES, readManifest, ROOT } from '../scripts/workspace.js';

test.for([
  'dependencies',
  'optionalDependencies',
  'peerDependencies',
  'peerDependenciesMeta',
] as const)("the root, which is installed from git, has its packages' outside %s", (field) => {
  const lines = (entries: object = {}): string[] =>
    Object.entries(entries).map((entry) => JSON.stringify(entry));
  const needed = PACKAGES.flatMap(({ manifest }) => lines(manifest[field]));
  const outside = needed.filter((line) => !line.includes('@oodseg/'));
  expect(new Set(lines(readManifest(ROOT)[field]))).toEqual(new Set(outside));
});

test('a changeset gives every package that it names a version and a changelog', async () => {
  const names = PACKAGES.map(({ manifest }) => `'${manifest.name}': major`);
  const copy = await folderWith({ '.changeset/test.md': `---\n${names.join('\n')}\n---\n\nNews.` });
  const manifests = PACKAGES.map(({ folder }) => join(relative(ROOT, folder), 'package.json'));
  for (const file of ['package.json', 'pnpm-workspace.yaml', '.changeset', ...manifests]) {
    cpSync(join(ROOT, file), join(copy, file), { recursive: true });
  }
  const changeset = createRequire(import.meta.url).resolve('@changesets/cli/bin.js');
  execFileSync(process.execPath, [changeset, 'version'], { cwd: copy, stdio: 'pipe' });

  for (const { folder, manifest } of PACKAGES) {
    const versioned = join(copy, relative(ROOT, folder));
    expect(readManifest(versioned).version).toBe(`${parseInt(manifest.version) + 1}.0.0`);
    expect(readFileSync(join(versioned, 'CHANGELOG.md'), 'utf8')).toContain('News.');
  }
});
