import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readSettings } from '@oodseg/train';
import { expect, test } from 'vitest';
import { folderWith } from '#testing/folders';
import { runExample } from '#testing/processes';

const MAIN = new URL('../src/main.ts', import.meta.url);
const PAPER = fileURLToPath(new URL('../paper.json', import.meta.url));

test("trains both recipes alike with the paper's settings, on a small model", async () => {
  const paper = await readSettings(PAPER);
  const small = { backbone: 'tiny', weights: 'none', width: 8, steps: 3, batchSize: 2, crop: 64 };
  const dir = await folderWith({ 'short.json': JSON.stringify({ ...paper, ...small }) });
  const { code, stdout, stderr } = await runExample(MAIN, dir, ['--config', 'short.json']);
  expect(code, stderr).toBe(0);
  expect(stdout).toMatch(/AP50.*Right zone.*Unknowns flagged/);
  expect(stdout).toMatch(/dirichlet-strength +│ '\d.*entropy +│ '\d.*max-softmax +│ '\d/s);

  const folder = join(dir, 'runs', ...(await readdir(join(dir, 'runs'))));
  for (const recipe of ['dirichlet', 'c-way']) {
    expect(await readdir(folder)).toContain(`${recipe}.jpg`);
    const config = JSON.parse(await readFile(join(folder, recipe, 'training.json'), 'utf8'));
    expect(config).toMatchObject({ recipe, steps: 3, schedule: 'poly', tasks: paper.tasks });
  }
});
