// A ResNet's stem, for images of any size
import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { useBackend } from '@oodseg/backend';
import { BatchNorm, Conv, MaxPool } from '@oodseg/ops';

await useBackend();
const stem = tfl.sequential({
  layers: [
    new Conv({ filters: 16, kernelSize: 7, strides: 2, inputShape: [null, null, 3] }),
    new BatchNorm({ relu: true }),
    new MaxPool({ window: 3, strides: 2, padding: 'symmetric' }),
  ],
});
const features = stem.predict(tf.zeros([1, 32, 48, 3])) as tf.Tensor4D;
console.log(features.shape); // [1, 8, 12, 16]
