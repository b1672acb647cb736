// `prepare`: npm installs only the root package from a git URL, so this builds every package into
// the root's `dist`. They lie unchanged in a `node_modules` there, where they find each other,
// their workers and their weights as usual. `oodseg/NAME` re-exports `@oodseg/NAME`.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { PACKAGES, publicEntries, ROOT } from './workspace.js';

const dist = join(ROOT, 'dist');
const tsup = createRequire(import.meta.url).resolve('tsup/dist/cli-default.js');

function reExport(entry: string): void {
  const stem = join(dist, entry.replace('@oodseg/', ''));
  mkdirSync(dirname(stem), { recursive: true });
  for (const extension of ['js', 'd.ts', 'd.cts']) {
    writeFileSync(`${stem}.${extension}`, `export * from '${entry}';\n`);
  }
  writeFileSync(`${stem}.cjs`, `module.exports = require('${entry}');\n`);
}

for (const { folder } of PACKAGES) execFileSync(process.execPath, [tsup], { cwd: folder });
await import('./declarations.js');

rmSync(dist, { recursive: true, force: true });
for (const { folder, manifest } of PACKAGES) {
  for (const part of ['package.json', ...manifest.files.filter((path) => !path.startsWith('!'))]) {
    cpSync(join(folder, part), join(dist, 'node_modules', manifest.name, part), {
      recursive: true,
    });
  }
  publicEntries(manifest).forEach(reExport);
}
