// Pull a Gaussian latent layer towards the standard normal
import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { useBackend } from '@oodseg/backend';
import { ilviLayer } from '@oodseg/heads';
import { ilviFitLoss, ilviLoss } from '@oodseg/losses';

await useBackend();
const [mean, logVariance] = [tf.ones([1, 2, 2, 4]), tf.zeros([1, 2, 2, 4])];
console.log(await ilviLoss(mean, logVariance).array()); // 0.5

// With model.fit, the layer's `kl` is one more output.
const map = tfl.input({ shape: [null, null, 8] });
const model = tfl.model({ inputs: map, outputs: ilviLayer(map, { filters: 4 }).kl });
model.compile({ optimizer: 'adam', loss: ilviFitLoss({ weight: 0.01 }) });
console.log(await model.trainOnBatch(tf.ones([1, 2, 2, 8]), tf.zeros([1, 1])));
