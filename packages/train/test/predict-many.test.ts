import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { useBackend } from '@oodseg/backend';
import { Random } from '@oodseg/core';
import { generateScene, SCENE_CLASSES } from '@oodseg/datasets';
import { encodeJpeg } from '@oodseg/io';
import { createModel, modelSpec, type Model } from '@oodseg/models';
import { beforeAll, expect, it, vi } from 'vitest';
import { folderWith } from '#testing/folders';
import { SMALL_RUN } from '#testing/scene-folder';
import { predictFiles, type PredictFailure } from '../src/prediction/index.js';
import { onRanks } from './local-ranks.js';

const photo = (seed: number, width = 61) =>
  encodeJpeg(generateScene({ random: new Random(seed), size: { width, height: 31 } }).image);
const contentsOf = (dir: string) =>
  Object.fromEntries(readdirSync(dir).map((name) => [name, readFileSync(join(dir, name))]));

let model: Model;
beforeAll(async () => {
  await useBackend('onnx');
  model = await createModel(modelSpec({ ...SMALL_RUN, classes: SCENE_CLASSES }), {
    weights: 'none',
  });
});

it('writes the same files on two ranks, and with workers, as alone', async () => {
  const cut = photo(4).then((bytes) => bytes.subarray(0, bytes.length - 200));
  const dir = await folderWith({
    'in/a.jpg': photo(1),
    'in/b.jpg': cut,
    'in/c.jpg': photo(2),
    'in/x/a.jpg': photo(3),
  });
  const options = { model, inputs: [join(dir, 'in'), join(dir, 'gone')], scale: 0.9 };
  const alone = await predictFiles({ ...options, out: join(dir, 'alone') });
  expect([alone.written.length, alone.failures.length]).toEqual([3, 2]);

  const results = await onRanks(2, async (ranks) => {
    const failures: PredictFailure[] = [];
    const onProgress = vi.fn();
    const onFailure = (failure: PredictFailure) => void failures.push(failure);
    const result = await predictFiles({
      ...options,
      out: join(dir, 'ranks'),
      ranks,
      onFailure,
      onProgress,
    });
    expect(onProgress).toHaveBeenLastCalledWith(3 - ranks.rank, 3 - ranks.rank);
    expect(failures).toHaveLength(2);
    return result;
  });
  expect(results[0]).toEqual(results[1]);
  const threaded = await predictFiles({ ...options, out: join(dir, 'workers'), workers: 1 });
  for (const [name, { failures }] of Object.entries({ ranks: results[0], workers: threaded })) {
    expect(failures).toEqual(alone.failures);
    expect(contentsOf(join(dir, name))).toEqual(contentsOf(join(dir, 'alone')));
  }
});

it('compiles once for each shape, however many there are and however they are mixed', async () => {
  const widths = [32, 60, 120, 190, 250, 310, 380];
  const photos = [...widths, ...widths].map((width, at) => [
    `${10 + at}.jpg`,
    photo(at, width - (at % 2)),
  ]);
  const dir = await folderWith(Object.fromEntries(photos));
  const traced = vi.spyOn(model, 'forward');
  const { written } = await predictFiles({ model, inputs: [dir], out: join(dir, 'out') });
  expect(written.map(({ stem }) => `${stem}.jpg`)).toEqual(photos.map(([name]) => name));
  expect(traced).toHaveBeenCalledTimes(widths.length);
});
