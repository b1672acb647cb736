import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '#testing/folders';
import { runExample } from '#testing/processes';

const MAIN = new URL('../src/main.ts', import.meta.url);

test('both heads learn under fit, and the reloaded model scores the same', async () => {
  const dir = await folderWith();
  const { code, stdout, stderr } = await runExample(MAIN, dir);
  expect(code, stderr).toBe(0);
  const [trained, reloaded] = [...stdout.matchAll(/mIoU (.+), outlier AP (.+), AUROC (.+)/g)].map(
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
