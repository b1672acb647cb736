import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { useBackend } from '@oodseg/backend';
import { IGNORE_LABEL, OUTLIER_LABEL, type RgbImage } from '@oodseg/core';
import {
  encodeJpeg,
  hubFile,
  listFiles,
  readLabelPng,
  readPhotoWithAlpha,
  writeFileAtomic,
} from '@oodseg/io';
import { expect, onTestFinished, test } from 'vitest';
import { lacking } from '#testing/requirements';
import { labelPhotos } from '../src/cut-objects/label-photos.js';
import { createPatchReader } from '../src/cut-objects/patches.js';

const [WIDTH, HEIGHT, RADIUS, PATCH] = [320, 240, 50, 10];

const fromCentre = (at: number): number =>
  Math.hypot((at % WIDTH) - 190, Math.floor(at / WIDTH) - 110);

/** A chequered red and yellow ball before a blue gradient. */
function ballPhoto(): RgbImage {
  const data = new Uint8Array(3 * WIDTH * HEIGHT);
  for (let at = 0; at < WIDTH * HEIGHT; at++) {
    const [x, y] = [at % WIDTH, Math.floor(at / WIDTH)];
    const ball = [230, ((x >> 4) + (y >> 4)) % 2 ? 210 : 30, 20];
    data.set(fromCentre(at) < RADIUS ? ball : [90 + y / 4, 140 + y / 4, 220], 3 * at);
  }
  return { width: WIDTH, height: HEIGHT, data };
}

test('cuts a ball out, and labels or skips other photos by their names', async (context) => {
  await hubFile('facebook/dinov2-small', 'model.safetensors').catch((error) =>
    lacking(context, 'hub', `${error}`),
  );
  await useBackend('onnx');
  const out = await mkdtemp(join(tmpdir(), 'oodseg-cut-objects-'));
  onTestFinished(() => rm(out, { recursive: true }));
  const [ball, alp, pole] = ['n04540053_volleyball', 'n09193705_alp', 'n03976657_pole'];
  const paths = [ball, alp, pole].map((stem) => join(out, `${stem}.jpg`));
  for (const path of paths) await writeFileAtomic(path, await encodeJpeg(ballPhoto()));

  await labelPhotos(paths, out, await createPatchReader());

  expect(await listFiles(join(out, 'objects'))).toEqual([join(out, 'objects', `${ball}.png`)]);
  const { mask } = await readPhotoWithAlpha(join(out, 'objects', `${ball}.png`));
  const radius = Math.sqrt(mask!.data.filter(Boolean).length / Math.PI);
  // Before a plain background, a rim of up to a patch stays on the object.
  expect(radius).toBeGreaterThan(RADIUS - 1);
  expect(radius).toBeLessThan(RADIUS + PATCH);

  const labelFiles = await listFiles(join(out, 'in-context', 'labels'));
  expect(labelFiles).toHaveLength(2);
  const [ofBall, ofAlp] = await Promise.all(labelFiles.map(readLabelPng));
  const labelsWhere = (test: (distance: number) => boolean): Set<number> =>
    new Set(ofBall.data.filter((_, at) => test(fromCentre(at))));
  expect(labelsWhere((distance) => distance < RADIUS - 5)).toEqual(new Set([OUTLIER_LABEL]));
  expect(labelsWhere((distance) => distance > RADIUS + 2 * PATCH)).toEqual(new Set([IGNORE_LABEL]));
  expect(new Set(ofAlp.data)).toEqual(new Set([0]));
});
