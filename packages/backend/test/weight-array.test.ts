import { jit, useBackend, weightArray } from '@oodseg/backend';
import * as tf from '@tensorflow/tfjs-core';
import { expect, test } from 'vitest';

const SIDE = 48;
const VALUES = Float32Array.from({ length: SIDE ** 2 }, (_, at) => (at % 7) - 3);

/** As a constant of two programs, folded, unchanged and as a result; then as an input. */
function usesOf(values: Float32Array): unknown[] {
  const weight = tf.variable(tf.tensor2d(values, [SIDE, SIDE]));
  const apply = jit((x: tf.Tensor) => [
    tf.matMul(x, tf.mul(weight, 2)),
    tf.matMul(x, weight),
    tf.add(tf.sum(x), weight),
    weight,
  ]);
  const asInput = jit((x: tf.Tensor) => tf.neg(x));
  const results = [...apply(tf.ones([1, SIDE])), ...apply(tf.ones([2, SIDE])), asInput(weight)];
  const arrays = results.map((result) => result.arraySync());
  for (const done of [apply, asInput, weight]) done.dispose();
  return arrays;
}

test('a weight in shared memory gives the results of any other, and is left as it was', async () => {
  await useBackend('onnx');
  const shared = weightArray(VALUES.length);
  shared.set(VALUES);
  expect(shared.buffer).toBeInstanceOf(SharedArrayBuffer);
  expect(usesOf(shared)).toEqual(usesOf(VALUES));
  expect([...shared]).toEqual([...VALUES]);
});

test('other backends get ordinary memory', async () => {
  await useBackend('cpu');
  expect(weightArray(4).buffer).toBeInstanceOf(ArrayBuffer);
});
