// Seeded noise that is fresh in each call of a compiled function
import * as tf from '@tensorflow/tfjs-core';
import { jit, useBackend } from '@oodseg/backend';
import { dropout, normalNoise, uniformNoise } from '@oodseg/ops';

await useBackend();
console.log(await uniformNoise([3], 7).data()); // The same on every backend
console.log(await normalNoise([3], 7).data());

const thin = jit((x: tf.Tensor, seed: tf.Scalar) => dropout(x, 0.5, seed));
for (const step of [1, 2]) {
  console.log(await thin(tf.ones([6]), tf.scalar(step, 'int32')).data()); // Each is 0 or 2
}
thin.dispose();
