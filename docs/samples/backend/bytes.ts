// Upload pixels as bytes
import * as tf from '@tensorflow/tfjs-core';
import { bytesTensor, useBackend } from '@oodseg/backend';

await useBackend();
const pixels = Uint8Array.of(255, 0, 0, 0, 0, 255);
const image = bytesTensor<tf.Rank.R4>(pixels, [1, 1, 2, 3]);
console.log(await tf.div(tf.cast(image, 'float32'), 255).data()); // 1, 0, 0, 0, 0, 1
