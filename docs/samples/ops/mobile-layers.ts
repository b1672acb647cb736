// The middle of a MobileNetV3 block
import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { useBackend } from '@oodseg/backend';
import { Activation, DepthwiseConv, SqueezeExcite } from '@oodseg/ops';

await useBackend();
const block = tfl.sequential({
  layers: [
    new DepthwiseConv({ kernelSize: 5, strides: 2, inputShape: [null, null, 16] }),
    new Activation({ activation: 'hard-swish' }),
    new SqueezeExcite({ squeezed: 4, activation: 'relu', gate: 'hard-sigmoid' }),
  ],
});
const features = block.predict(tf.ones([1, 8, 12, 16])) as tf.Tensor4D;
console.log(features.shape); // [1, 4, 6, 16]
