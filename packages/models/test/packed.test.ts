import { join } from 'node:path';
import * as tf from '@tensorflow/tfjs-core';
import { decodeSafetensors, encodeSafetensors } from '@oodseg/io';
import { loadPackedModel, modelToFiles, packModel, readVariables } from '@oodseg/models';
import { setCalibration, thresholdOf } from '@oodseg/models';
import { expect, test } from 'vitest';
import { expectRefusal, folderWith } from '#testing/folders';
import { scaledError } from '#testing/gradients';
import { batchOf, noiseImage, smallModel } from './small-model.js';

const fileWith = async (bytes: Uint8Array | string) => join(await folderWith({ m: bytes }), 'm');

test('a packed model is under half the size, and within half a level of every weight', async () => {
  const model = await smallModel();
  setCalibration(model, { energy: { threshold: -3, falsePositiveRate: 0.05 } });
  const bytes = await packModel(model);
  expect(bytes.length).toBeLessThan((await modelToFiles(model)).weights.length / 2);

  const loaded = await loadPackedModel(await fileWith(bytes));
  expect(thresholdOf(loaded, 'energy')).toBe(-3);
  const [before, after] = await Promise.all(
    [model, loaded].map((one) => readVariables(one.variables())),
  );
  for (const [name, { data }] of before) {
    const largest = data.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
    const errors = after.get(name)!.data.map((value, at) => Math.abs(value - data[at]));
    expect(errors.every((error) => error <= largest / 253)).toBe(true);
  }
  const [expected, actual] = [model, loaded].map((one) =>
    one.forward(batchOf(noiseImage(40, 33))).classLogits.dataSync(),
  );
  expect(scaledError(actual, expected)).toBeLessThan(0.03);
});

test('other files, newer formats and missing weights are refused, and nothing leaks', async () => {
  const model = await smallModel();
  const bytes = await packModel(model);
  const { tensors, metadata } = decodeSafetensors(bytes, 'packed');
  const newer = JSON.stringify({ ...JSON.parse(metadata.spec), formatVersion: 99 });
  const files = {
    'not a whole safetensors file': 'text',
    'cut short': bytes.subarray(0, -9),
    'holds no packed model': (await modelToFiles(model)).weights,
    'format version 99': encodeSafetensors(tensors, { spec: newer }),
    'is missing': encodeSafetensors(new Map([...tensors].slice(1)), metadata),
  };
  const { numTensors } = tf.memory();
  for (const [fault, contents] of Object.entries(files)) {
    const file = await fileWith(contents);
    await expectRefusal(() => loadPackedModel(file), file, fault);
  }
  expect(tf.memory().numTensors).toBe(numTensors);
  await expectRefusal(() => packModel(model, { withoutBackbone: true }), 'tiny');
});
