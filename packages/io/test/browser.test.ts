import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { lacking } from '#testing/requirements';
import type * as Io from '../src/browser/index.js';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { browserPlatform } from '../tsup.config.js';

declare const io: typeof Io;

function pathOf(name: string): string {
  return fileURLToPath(new URL(name, import.meta.url));
}

/** esbuild fails here if anything that needs Node is reachable. */
async function bundle(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [pathOf('../src/browser/index.ts')],
    alias: { '@oodseg/core': pathOf('../../core/src/index.ts') },
    plugins: [browserPlatform],
    bundle: true,
    globalName: 'io',
    write: false,
  });
  return outputFiles[0].text;
}

it('bundles for a page without sharp or zod', async () => {
  // The one library in it is core's.
  expect(await bundle()).not.toMatch(
    /node_modules\/(?!\.pnpm\/fastest-levenshtein@|fastest-levenshtein\/)/,
  );
});

it('reads and writes photos, labels and arrays in a browser', async (context) => {
  const executablePath = [
    process.env.CHROME_PATH ?? '/usr/bin/chromium',
    chromium.executablePath(),
  ].find(existsSync);
  if (!executablePath) lacking(context, 'browser', 'Chromium is not installed');
  const browser = await chromium.launch({ executablePath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.addScriptTag({ content: await bundle() });
  const urls = ['photo-sideways.jpg', 'grey-16.png', 'f2-big.npy'].map(
    (name) =>
      `data:application/octet-stream;base64,${readFileSync(pathOf(`fixtures/${name}`), 'base64')}`,
  );
  const seen = await page.evaluate(async ([photo, labels, array]) => {
    const image = await io.decodePhoto(await io.encodeJpeg(await io.readPhoto(photo)), 'a.jpg');
    const map = await io.decodeLabelPng(
      await io.encodeLabelPng(await io.readLabelPng(labels)),
      'a.png',
    );
    return {
      size: [image.width, image.height],
      corner: [...image.data.subarray(0, 3)].map((value) => value > 128),
      labels: [...map.data],
      first: (await io.readNpy(array)).data[0],
    };
  }, urls);
  expect(seen).toEqual({
    size: [48, 32],
    corner: [true, false, false],
    labels: [0, 25700, 51400, 65535],
    first: -1,
  });
});
