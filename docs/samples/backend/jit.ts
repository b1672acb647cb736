// Compile a training step as one program
import '@tensorflow/tfjs-layers'; // Registers the gradients
import * as tf from '@tensorflow/tfjs-core';
import { jit, useBackend } from '@oodseg/backend';

await useBackend();
const slope = tf.variable(tf.scalar(0));
const step = jit((x: tf.Tensor, y: tf.Tensor) => {
  const { value, grads } = tf.variableGrads(
    () => tf.mean(tf.squaredDifference(tf.mul(slope, x), y)),
    [slope],
  );
  slope.assign(tf.sub(slope, tf.mul(0.1, grads[slope.name])));
  return value;
});

const [x, y] = [tf.tensor1d([1, 2]), tf.tensor1d([3, 6])];
for (let count = 0; count < 20; count++) step(x, y).dispose(); // Recorded once, then only queued
console.log(await slope.array()); // About 3
step.dispose();
