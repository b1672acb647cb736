import { execFileSync } from 'node:child_process';
import { readdir, readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readSettings } from '@oodseg/train';
import { expect, test } from 'vitest';
import { folderWith } from '#testing/folders';

const TSX = createRequire(import.meta.url).resolve('tsx/cli');
const inExample = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

test("trains both recipes alike with the paper's settings, on a small model", async () => {
  const paper = await readSettings(inExample('paper.json'));
  const small = { backbone: 'tiny', weights: 'none', width: 8, steps: 3, batchSize: 2, crop: 64 };
  const dir = await folderWith({ 'short.json': JSON.stringify({ ...paper, ...small }) });
  const output = execFileSync(
    process.execPath,
    [TSX, inExample('src/main.ts'), '--config', 'short.json'],
    { cwd: dir, env: { ...process.env, INIT_CWD: dir, NO_COLOR: '1' }, encoding: 'utf8' },
  );
  expect(output).toMatch(/AP50.*Right zone.*Unknowns flagged/);
  expect(output).toMatch(/dirichlet-strength +│ '\d.*entropy +│ '\d.*max-softmax +│ '\d/s);

  const folder = join(dir, 'runs', ...(await readdir(join(dir, 'runs'))));
  for (const recipe of ['dirichlet', 'c-way']) {
    expect(await readdir(folder)).toContain(`${recipe}.jpg`);
    const config = JSON.parse(await readFile(join(folder, recipe, 'training.json'), 'utf8'));
    expect(config).toMatchObject({ recipe, steps: 3, schedule: 'poly', tasks: paper.tasks });
  }
});
