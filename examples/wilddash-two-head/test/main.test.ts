import { execFileSync } from 'node:child_process';
import { readdir, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readSettings } from '@oodseg/train';
import { expect, test } from 'vitest';
import { folderWith } from '#testing/folders';
import { SMALL_RUN, writeSceneFolder } from '#testing/scene-folder';

const TSX = createRequire(import.meta.url).resolve('tsx/cli');
const inExample = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

test.each([[[]], [['data', 'negatives']]])('runs with the arguments %j', async (args) => {
  const dir = await folderWith();
  await writeSceneFolder(dir);
  await writeFile(join(dir, 'short.json'), JSON.stringify({ ...SMALL_RUN, steps: 25 }));
  const output = execFileSync(
    process.execPath,
    [TSX, inExample('src/main.ts'), ...args, '--config', 'short.json'],
    { cwd: dir, env: { ...process.env, INIT_CWD: dir }, encoding: 'utf8' },
  );
  expect(output).toMatch(/Step 25\/25: loss \d.*outlier head.*0\.\d.*max-softmax.*0\.\d/s);
  const [run] = await readdir(join(dir, 'runs'));
  expect(await readdir(join(dir, 'runs', run))).toContain('overlay.jpg');
});

test("the paper's settings are a valid config", async () => {
  expect(await readSettings(inExample('paper.json'))).toMatchObject({ adam: { amsgrad: true } });
});
