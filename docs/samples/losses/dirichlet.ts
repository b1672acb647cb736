// Three losses that read class logits as a Dirichlet
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { dirichletLoss, evidentialLoss, priorNetworkLoss } from '@oodseg/losses';

await useBackend();
const logits = tf.tensor4d([4, 0, 0, 4, 0, 0], [1, 1, 2, 3]);
const labels = tf.tensor3d([0, 1], [1, 1, 2], 'int32'); // The second pixel is predicted wrongly

const ramp = 0.5; // Half-way through the warm-up
console.log(await dirichletLoss(logits, labels, { ramp, mode: 'bounded' }).array());
console.log(await priorNetworkLoss(logits, labels, { ramp }).array());
console.log(await evidentialLoss(logits, labels, { ramp }).array());
