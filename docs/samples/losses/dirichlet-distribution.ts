// The density of a Dirichlet, and the divergence between two
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { dirichletKl, dirichletNll } from '@oodseg/losses';

await useBackend();
const flat = tf.tensor2d([[1, 1, 1]]);
const sharp = tf.tensor2d([[101, 1, 1]]);
const probabilities = tf.tensor2d([[0.98, 0.01, 0.01]]);

console.log(await dirichletNll(flat, probabilities).data()); // −ln 2, anywhere
console.log(await dirichletNll(sharp, probabilities).data());
console.log(await dirichletKl(sharp, flat).data());
