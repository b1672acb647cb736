// Pool over windows, or down to a grid
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { adaptiveAvgPool, avgPool, maxPool } from '@oodseg/ops';

await useBackend();
const x = tf.tensor4d([1, 2, 3, 4, 5, 6, 7, 8], [1, 2, 4, 1]);
console.log(await maxPool(x, { window: 2 }).data()); // 6, 8
console.log(await avgPool(x, { window: 2 }).data()); // 3.5, 5.5
console.log(await adaptiveAvgPool(x, [1, 1]).data()); // 4.5
