// Cut regions out of a feature map, or out of a pyramid
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { pyramidRoiAlign, roiAlign } from '@oodseg/ops';

await useBackend();
const stride4 = tf.ones<tf.Rank.R4>([1, 32, 32, 8]);
const stride8 = tf.ones<tf.Rank.R4>([1, 16, 16, 8]);
const boxes = tf.tensor3d([8, 8, 40, 24, 0, 0, 128, 128], [1, 2, 4]); // In the image's pixels

console.log(roiAlign(stride4, boxes, { stride: 4, size: 7 }).shape); // [1, 2, 7, 7, 8]
const regions = pyramidRoiAlign([stride4, stride8], boxes, { strides: [4, 8], size: 7 });
console.log(regions.shape); // The same, but the large box is read at stride 8
