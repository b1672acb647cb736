import { expectRefusal } from '#testing/folders';
import { CITYSCAPES_CLASSES, classesFromNames } from '@oodseg/core';
import { CAMVID_CLASSES, fromLabelIds, SUBMISSION_FORMATS, toLabelIds } from '@oodseg/datasets';
import { decodeLabelPng } from '@oodseg/io';
import { File, ready, type Dataset } from 'h5wasm';
import { expect, it } from 'vitest';

const { cityscapes, wilddash, smiyc } = SUBMISSION_FORMATS;
const size = { width: 5, height: 1 };
const prediction = {
  classes: { ...size, data: Uint8Array.of(0, 1, 13, 18, 255) },
  outlier: { ...size, data: Float32Array.of(0.1, 0.6, 0.9, 0.5, 0) },
};

it('cityscapes: label ids that map back to the prediction', async () => {
  const [{ name, bytes }] = await cityscapes.files(
    'ulm_0_19_leftImg8bit',
    prediction,
    CITYSCAPES_CLASSES,
  );
  const ids = await decodeLabelPng(bytes, name);
  expect([name, [...ids.data]]).toEqual(['ulm_0_19_leftImg8bit.png', [7, 8, 26, 33, 0]]);
  expect(fromLabelIds(ids, name)).toEqual(prediction.classes);
});

it.each([
  [undefined, [7, 0, 0, 33, 0]],
  [0.7, [7, 8, 0, 33, 0]],
])('wilddash: scores above the threshold %s become void', async (outlierThreshold, expected) => {
  const [{ name, bytes }] = await wilddash.files(
    'a',
    { ...prediction, outlierThreshold },
    CITYSCAPES_CLASSES,
  );
  expect([name, [...(await decodeLabelPng(bytes, name)).data]]).toEqual(['a.png', expected]);
});

it("smiyc: scores in HDF5 under the benchmark's frame id, whatever the classes", async () => {
  const [{ name, bytes }] = await smiyc.files(
    '02_Str_44_000000_000020_leftImg8bit',
    prediction,
    [],
  );
  expect(name).toBe('02_Str_44_000000_000020.hdf5');
  (await ready).FS.writeFile(name, bytes);
  const { shape, value } = new File(name, 'r').get('value') as Dataset;
  expect({ shape, value }).toEqual({ shape: [1, 5], value: prediction.outlier.data });
});

it('matches classes by name, and refuses one that Cityscapes lacks', async () => {
  const camvid = { width: 11, height: 1, data: Uint8Array.from(CAMVID_CLASSES.keys()) };
  expect([...toLabelIds(camvid, CAMVID_CLASSES).data]).toEqual([
    23, 11, 17, 7, 8, 21, 20, 13, 26, 24, 25,
  ]);
  await expectRefusal(() => wilddash.checkClasses(classesFromNames(['road', 'cow'])), '"cow"');
});
