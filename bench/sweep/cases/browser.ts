// The built-in model in Chromium, on one thread of WebAssembly.
import assert from 'node:assert/strict';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { findChromium, launch, NO_CHROMIUM, serve, siteOf } from '../../../testing/site.js';
import type { Activity, Case, Subject } from '../case.js';
import { settledTime } from '../clock.js';
import { INPUTS, sizesOf } from '../inputs.js';

async function writeSite(dir: string): Promise<void> {
  const { pretrainedFile } = await import('@oodseg/pretrained');
  const site = await siteOf('bench/sweep/page.ts');
  site.set('weights/built-in.safetensors', await readFile(pretrainedFile()));
  await writeFile(join(dir, 'site'), serialize(site));
}

async function openPage(input: string, dir: string): Promise<Subject> {
  const executable = findChromium();
  assert(executable, NO_CHROMIUM);
  const server = await serve(deserialize(await readFile(join(dir, 'site'))));
  const browser = await launch(executable, []);
  const page = await browser.newPage();
  await page.goto(server.url);
  // Half of the folder, as a page is several times slower.
  const sizes = sizesOf(input).slice(0, 12);
  await page.evaluate(
    `openPredictor(${JSON.stringify(sizes)}).then((own) => void (globalThis.sweep = own))`,
  );
  return {
    isOneShot: sizes.length > 1,
    images: sizes.length,
    run: () => page.evaluate('sweep.run()'),
    activity: () => page.evaluate<Activity>('sweep.activity()'),
    async reference(multiplyAdds) {
      const ms = await settledTime(() => page.evaluate('sweep.multiply()'));
      return {
        name: 'its arithmetic',
        ms: (ms * multiplyAdds) / (await page.evaluate<number>('sweep.productSize()')),
      };
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

export const cases: Case[] = INPUTS.map((input) => ({
  name: `browser/built-in/${input}`,
  isExtra: !['64x64', '4096x2048'].includes(input),
  isElsewhere: true,
  writeFiles: writeSite,
  open: (dir) => openPage(input, dir),
}));
