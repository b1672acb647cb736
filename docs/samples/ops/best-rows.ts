// Keep the best regions, and read each one's own class
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { gatherRows, ofOwnClass, topIndices } from '@oodseg/ops';

await useBackend();
const scores = tf.tensor2d([[0.1, 0.9, 0.5]]);
const byClass = tf.tensor3d([10, 11, 20, 21, 30, 31], [1, 3, 2]); // 3 regions, 2 classes

const best = topIndices(scores, 2);
console.log(await best.data()); // 1, 2
const rows = gatherRows(byClass, best);
console.log(await ofOwnClass(rows, tf.tensor2d([[1, 0]], [1, 2], 'int32')).data()); // 21, 30
