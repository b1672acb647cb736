// A Gaussian latent layer under a Dirichlet head
import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { useBackend } from '@oodseg/backend';
import { dirichletHead, ilviLayer } from '@oodseg/heads';

await useBackend();
const map = tfl.input({ shape: [null, null, 16] });
const { latent, kl } = ilviLayer(map, { filters: 8 });
const { classLogits, alpha } = dirichletHead(latent, { classCount: 19 });
const model = tfl.model({ inputs: map, outputs: [classLogits, alpha, kl] });

const outputs = model.predict(tf.randomNormal([1, 8, 12, 16])) as tf.Tensor[];
console.log(outputs.map(({ shape }) => shape)); // [1, 8, 12, 19] twice, and [1, 1]
