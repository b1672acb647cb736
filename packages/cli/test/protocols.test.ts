import { join } from 'node:path';
import { useBackend } from '@oodseg/backend';
import { CITYSCAPES_CLASSES } from '@oodseg/core';
import { createModel, modelSpec, saveModel } from '@oodseg/models';
import { expect, it } from 'vitest';
import { folderWith } from '#testing/folders';
import type { Outcome } from '#testing/processes';
import { SMALL_RUN } from '#testing/scene-folder';
import { wildDashFiles } from '#testing/wilddash-folder';
import { expectRefusal, oodseg } from './oodseg.js';

/** Runs commands beside a small WildDash set, some outliers and an untrained model. */
async function commandLine(): Promise<(line: string) => Promise<Outcome>> {
  const dir = await folderWith(wildDashFiles());
  await useBackend('cpu');
  const spec = modelSpec({ ...SMALL_RUN, classes: CITYSCAPES_CLASSES });
  const model = await createModel(spec, { weights: 'none' });
  await saveModel(model, join(dir, 'run'));
  model.dispose();
  return (line) => oodseg(dir, line.split(' '));
}

const EVALUATE = 'evaluate --model run --backend cpu --data wilddash:wd';

it('runs both protocols, as a table and as JSON', async () => {
  const run = await commandLine();
  const foreign = await run(`${EVALUATE} --protocol foreign --outliers photos --score energy`);
  expect(foreign.stdout).toMatch(/repeats: 50.*Images: 2 .*energy.*AP by chance +60.00 +0.00/s);
  expect(foreign.stderr).toContain('Negative images left out');
  const pasted = await run(`${EVALUATE} --protocol pasted --outliers cutouts --repeats 2 --json`);
  expect(JSON.parse(pasted.stdout)).toMatchObject({ repeats: 2, chance: { mean: 1 / 16 } });
});

it('refuses a protocol without its outliers, and outliers without a protocol', async () => {
  const run = await commandLine();
  expectRefusal(await run(`${EVALUATE} --protocol pasted`), /give --outliers/);
  expectRefusal(await run(`${EVALUATE} --outliers photos`), /add --protocol/);
});

it("reports WildDash's negatives and hazards, and mIoU before and after merging", async () => {
  const run = await commandLine();
  // Below every score, so that all pixels become outliers.
  const { stdout } = await run(`${EVALUATE} --threshold -1`);
  await run('predict --model run --backend cpu photos --out out');
  const scored = await run('score --data wilddash:wd --predictions out --threshold -1');
  for (const table of [stdout, scored.stdout]) {
    expect(table).toMatch(/Classic +0.00\nNegative +100.00\n.*blur +0.00/s);
    expect(table).toMatch(/\nmIoU +\d.*\nmIoU, outliers merged +0.00/);
  }
});
