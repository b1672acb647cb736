import { readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readSettings } from '@oodseg/train';
import { expect, test } from 'vitest';
import { folderWith } from '#testing/folders';
import { runExample } from '#testing/processes';
import { SMALL_RUN, writeSceneFolder } from '#testing/scene-folder';
import { wildDashFiles } from '#testing/wilddash-folder';

const MAIN = new URL('../src/main.ts', import.meta.url);
const PAPER = fileURLToPath(new URL('../paper.json', import.meta.url));

async function runSmall(dir: string, config: object, args: string[]): Promise<string> {
  await writeFile(join(dir, 'short.json'), JSON.stringify({ ...config, ...SMALL_RUN }));
  const { code, stdout, stderr } = await runExample(MAIN, dir, [...args, '--config', 'short.json']);
  expect(code, stderr).toBe(0);
  const [run] = await readdir(join(dir, 'runs'));
  expect(await readdir(join(dir, 'runs', run))).toContain('overlay.jpg');
  return stdout;
}

test.each([
  [[], /foreign images +\d\S+ ± .*pasted objects +\d\S+ ± /s],
  [['data', 'negatives'], /needs --foreign.*needs --pasted/s],
])('runs with the arguments %j', async (args, protocols) => {
  const dir = await folderWith();
  await writeSceneFolder(dir);
  const output = await runSmall(dir, { steps: 25 }, args);
  expect(output).toMatch(protocols);
  expect(output).toMatch(
    /Step 25\/25: loss \d.*outlier-head.*labelled outliers +\d.*max-softmax.*mIoU +\d/s,
  );
});

test("runs the whole pipeline with the paper's settings, on a small model", async () => {
  const paper = await readSettings(PAPER);
  const config = {
    ...paper,
    weights: 'none',
    epochs: 2,
    batch: { ...paper.batch, shorterSide: 96 },
  };
  const box = '<xmin>9</xmin><ymin>9</ymin><xmax>40</xmax><ymax>40</ymax>';
  const dir = await folderWith({
    ...wildDashFiles(),
    'photos/a.xml': `<annotation><object><bndbox>${box}</bndbox></object></annotation>`,
  });
  const args = 'wilddash:wd photos --test wilddash:wd --foreign photos --pasted cutouts';
  expect(await runSmall(dir, config, args.split(' '))).toMatch(
    /merged +\d.*foreign images +\d\S+ ± .*pasted objects +\d\S+ ± .*negative images +\d.*of blur/s,
  );
});
