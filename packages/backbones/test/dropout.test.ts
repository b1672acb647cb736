import '@tensorflow/tfjs-backend-cpu';
import { createBackbone, DenseBlock } from '@oodseg/backbones';
import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { expect, test } from 'vitest';
import { seededTensor } from '#testing/gradients';
import { savedAndLoaded } from '#testing/layers-models';

const seed = tf.scalar(7, 'int32');
const share = (mask: tf.Tensor) => tf.mean(tf.cast(mask, 'float32')).dataSync()[0];

test('each dense layer has a mask of its own on what it appends, also after saving', async () => {
  const inputs = tfl.input({ shape: [null, null, 4] });
  const block = new DenseBlock({ name: 'block', depth: 2, growth: 4, dropout: 0.25 });
  const built = tfl.model({ inputs, outputs: block.apply(inputs) as tfl.SymbolicTensor });
  const model = await savedAndLoaded(built);
  const x = seededTensor([1, 24, 24, 4], 1);
  const chunks = (options: object) => tf.split((model.call(x, options) as tf.Tensor[])[0], 3, 3);
  const [input, first, second] = chunks({ seed });
  const [firstZeros, secondZeros] = [first, second].map((chunk) => tf.equal(chunk, 0));

  expect(input.dataSync()).toEqual(x.dataSync());
  expect(share(firstZeros)).toBeCloseTo(0.25, 1);
  expect(share(secondZeros)).toBeCloseTo(0.25, 1);
  expect(share(tf.logicalAnd(firstZeros, secondZeros))).toBeCloseTo(0.25 ** 2, 1);
  const kept = tf.where(firstZeros, 0, tf.div(chunks({})[1], 0.75));
  tf.test_util.expectArraysClose(first.dataSync(), kept.dataSync(), 1e-5);
});

test.each(['tiny', 'densenet121', 'mobilenetv3-large'])(
  'a seed changes every map of %s, and leaks nothing',
  async (name) => {
    const { model } = createBackbone(name, { dropout: 0.2 });
    const loaded = await savedAndLoaded(model);
    const image = seededTensor([1, 8, 8, 3], 1);
    const before = tf.memory().numTensors;
    const maps = [model.call(image, {}), model.call(image, { seed }), loaded.call(image, { seed })];
    const [plain, dropped, reloaded] = (maps as tf.Tensor[][]).map((each) =>
      each.map((map) => map.dataSync()),
    );
    dropped.forEach((map, level) => expect(map).not.toEqual(plain[level]));
    expect(reloaded).toEqual(dropped);
    tf.dispose(maps);
    expect(tf.memory().numTensors).toBe(before);
  },
);
