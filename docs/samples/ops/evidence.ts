// Turn logits into a Dirichlet's evidence
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { evidence, MAX_EVIDENCE } from '@oodseg/ops';

await useBackend();
const logits = tf.tensor1d([-5, 0, 50]);
console.log(await evidence(logits, 'softplus').data()); // 0.007, 0.693, 50
console.log(await evidence(logits, 'bounded').data()); // 0.007, 0.999, 1000
console.log(MAX_EVIDENCE); // 1000
