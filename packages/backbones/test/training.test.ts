import '@tensorflow/tfjs-backend-cpu';
import { createBackbone, DenseBlock, timmKey } from '@oodseg/backbones';
import { useBackend } from '@oodseg/backend';
import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { beforeAll, describe, expect, test } from 'vitest';
import { project, seededTensor } from '#testing/gradients';
import { fromTimmOrder } from '../src/timm-layout.js';
import denseBlockPass from './fixtures/dense-block-training.json' with { type: 'json' };
import efficientPass from './fixtures/efficientnet-b0-training.json' with { type: 'json' };
import mobilePass from './fixtures/mobilenetv3-large-training.json' with { type: 'json' };
import tinyPass from './fixtures/tiny-training.json' with { type: 'json' };
import { sampledError, seededCheckpoint, type Sampled } from './timm.js';

interface TrainingPass {
  outputs: Sampled[];
  inputGradient: Sampled;
  gradients: Record<string, Sampled>;
  statistics: Record<string, Sampled>;
}

function denseBlock(): tfl.layers.Layer {
  const block = new DenseBlock({ name: 'block', depth: 4, growth: 3 });
  block.apply(tfl.input({ shape: [null, null, 5] }));
  return block;
}

function setSeededWeights({ weights }: tfl.layers.Layer): void {
  for (const [at, { data, shape }] of [...seededCheckpoint(weights).values()].entries()) {
    weights[at].write(tf.tensor(fromTimmOrder(data, shape), weights[at].read().shape));
  }
}

/** The worst error among the outputs, gradients and statistics of one pass. */
function trainingError(layer: tfl.layers.Layer, pass: TrainingPass): number {
  setSeededWeights(layer);
  const x = seededTensor(pass.inputGradient.shape, 1);
  let outputs: tf.Tensor[] = [];
  const [inputGradient, ...gradients] = tf.grads((input: tf.Tensor) => {
    outputs = [layer.apply(input, { training: true }) as tf.Tensor[]].flat().map(tf.keep);
    return tf.addN(outputs.map(project));
  })([x, ...layer.trainableWeights.map((weight) => weight.read())]);

  const errors = [
    sampledError(inputGradient, pass.inputGradient),
    ...pass.outputs.map((expected, at) => sampledError(outputs[at], expected)),
    ...layer.trainableWeights.map((w, at) =>
      sampledError(gradients[at], pass.gradients[timmKey(w)]),
    ),
    ...layer.nonTrainableWeights.map((w) => sampledError(w.read(), pass.statistics[timmKey(w)])),
  ];
  expect(layer.trainableWeights).toHaveLength(Object.keys(pass.gradients).length);
  return Math.max(...errors);
}

describe.each(['onnx', 'cpu'])('on %s', (backend) => {
  beforeAll(() => useBackend(backend));

  test.each<[string, () => tfl.layers.Layer, TrainingPass]>([
    ['tiny', () => createBackbone('tiny').model, tinyPass],
    ['a dense block', denseBlock, denseBlockPass],
  ])("a training pass of %s gives PyTorch's outputs, gradients and statistics", (_, make, pass) => {
    expect(trainingError(make(), pass)).toBeLessThan(1e-4);
  });
});

// Batch norms over 8 values amplify rounding: PyTorch's own float32 pass is off by 1e-4 too.
test.each<[string, TrainingPass]>([
  ['mobilenetv3-large', mobilePass],
  ['efficientnet-b0', efficientPass],
])("a training pass of %s gives PyTorch's, on onnx", async (name, pass) => {
  await useBackend('onnx');
  expect(trainingError(createBackbone(name).model, pass)).toBeLessThan(1e-3);
});

test("a dense block takes each chunk's moments once", async () => {
  await useBackend('cpu');
  const block = denseBlock();
  const x = seededTensor([2, 5, 7, 5], 1);
  const { kernels } = await tf.profile(() => block.apply(x, { training: true }) as tf.Tensor);
  const widths = kernels.filter(({ name }) => name === 'Mean').map((k) => k.inputShapes[0][3]);
  // Each call of `moments` is two means. The bottleneck is 12 wide.
  expect(widths).toEqual([5, 12, 3, 12, 3, 12, 3, 12].flatMap((width) => [width, width]));
});

test('a frozen dense block behaves as in inference', () => {
  const block = denseBlock();
  block.trainable = false;
  const x = seededTensor([2, 5, 7, 5], 1);
  const [before, frozen, after] = [false, true, false].map((training) =>
    (block.apply(x, { training }) as tf.Tensor).dataSync(),
  );
  expect([frozen, after]).toEqual([before, before]);
});
