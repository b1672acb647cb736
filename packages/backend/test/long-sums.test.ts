import * as tf from '@tensorflow/tfjs-core';
import { expect, test } from 'vitest';
import { useBackend } from '../src/index.js';

test.for([2 ** 22, 1000 * 999 * 3])('a sum of %i values keeps six digits on onnx', async (size) => {
  await useBackend('onnx');
  const x = tf.tensor1d(Float32Array.from({ length: size }, (_, at) => 0.1 + (at % 2) * 0.001));
  const [sum] = await tf.sum(x).data();
  expect(Math.abs(sum / (size * 0.1005) - 1)).toBeLessThan(5e-6);
});
