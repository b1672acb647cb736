import { deserialize, serialize } from 'node:v8';
import * as tf from '@tensorflow/tfjs-core';
import { expect, test, vi } from 'vitest';
import { useBackend, weightArray } from '@oodseg/backend';
import { createPredictor, storePrograms, type Model, type PredictorOptions } from '@oodseg/models';
import { noiseImage, smallModel } from './small-model.js';

const IMAGE = noiseImage(40, 20);

/** A model whose weights lie in shared memory, as a loaded one's do, and which stores in `entries`. */
async function storingModel(entries: Map<string, Uint8Array>): Promise<Model> {
  await useBackend('onnx');
  const model = await smallModel();
  for (const variable of model.variables().values()) {
    const values = weightArray(variable.size);
    values.set(await variable.data());
    variable.assign(tf.tensor(values, variable.shape));
  }
  storePrograms(model, {
    read: (key) => entries.has(key) && deserialize(entries.get(key)!),
    write: (key, saved) => entries.set(key, serialize(saved)),
  });
  return model;
}

test('a stored program gives the very same maps without being recorded', async () => {
  const entries = new Map<string, Uint8Array>();
  const cases: PredictorOptions[] = [{}, { confidence: true }, { score: 'energy' }, { scale: 2 }];
  async function predictAll(model: Model): Promise<unknown[]> {
    const predictions = [];
    for (const options of cases)
      predictions.push(await createPredictor(model, options).predict(IMAGE));
    return predictions;
  }
  const recorded = await predictAll(await storingModel(entries));
  expect(entries.size).toBe(cases.length);

  const model = await storingModel(entries);
  const forward = vi.spyOn(model, 'forward');
  const predictor = createPredictor(model);
  expect(await predictAll(model)).toEqual(recorded);
  expect(await predictor.predict(IMAGE)).toEqual(recorded[0]);
  expect(forward).not.toHaveBeenCalled();

  // Other weights neither use the stored programs nor replace them.
  const before = new Map(entries);
  model
    .variables()
    .get('class_head.conv/bias')!
    .assign(tf.tensor1d([0, 0, 1e6]));
  expect(new Set((await predictor.predict(IMAGE)).classes.data)).toEqual(new Set([2]));
  expect(entries).toEqual(before);
});
