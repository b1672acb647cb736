// Unfold a transformer's cells into pixels
import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { useBackend } from '@oodseg/backend';
import { PixelShuffle, pixelShuffleDecoder } from '@oodseg/heads';

await useBackend();
const cell = tf.tensor4d([1, 2, 3, 4], [1, 1, 1, 4]);
console.log((new PixelShuffle({ factor: 2 }).apply(cell) as tf.Tensor).shape); // [1, 2, 2, 1]

const maps = [0, 1].map(() => tfl.input({ shape: [null, null, 24] }));
const model = tfl.model({ inputs: maps, outputs: pixelShuffleDecoder(maps, { width: 32 }) });
const features = model.predict(maps.map(() => tf.zeros([1, 4, 6, 24]))) as tf.Tensor4D;
console.log(features.shape); // [1, 16, 24, 8]
