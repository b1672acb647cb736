// Resize a map as PyTorch's interpolate does
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { resizeBicubic, resizeBilinear, resizeNearest } from '@oodseg/ops';

await useBackend();
const x = tf.tensor4d([0, 4], [1, 1, 2, 1]);
console.log(await resizeNearest(x, [1, 4]).data()); // 0, 0, 4, 4
console.log(await resizeBilinear(x, [1, 4]).data()); // 0, 1, 3, 4
console.log(await resizeBicubic(x, [1, 4]).data()); // Overshoots 0 and 4
