import { execFileSync } from 'node:child_process';
import { readdir } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { folderWith } from '#testing/folders';

const TSX = createRequire(import.meta.url).resolve('tsx/cli');
const MAIN = fileURLToPath(new URL('../src/main.ts', import.meta.url));

test('both heads learn under fit, and the reloaded model scores the same', async () => {
  const dir = await folderWith();
  const output = execFileSync(process.execPath, [TSX, MAIN], { cwd: dir, encoding: 'utf8' });
  const [trained, reloaded] = [...output.matchAll(/mIoU (.+), outlier AP (.+), AUROC (.+)/g)].map(
    (match) => match.slice(1).map(Number),
  );
  const [miou, ap, auroc] = trained;
  expect(miou).toBeGreaterThan(0.4);
  expect(ap).toBeGreaterThan(0.08);
  expect(auroc).toBeGreaterThan(0.7);
  expect(reloaded).toEqual(trained);
  const [run] = await readdir(join(dir, 'runs'));
  expect(await readdir(join(dir, 'runs', run))).toEqual(['model.json', 'weights.bin']);
});
