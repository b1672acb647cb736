// A DenseNet block as one layer
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { DenseBlock } from '@oodseg/backbones';

await useBackend();
const block = new DenseBlock({ name: 'block', depth: 3, growth: 8 });
const features = block.apply(tf.ones([1, 8, 12, 16])) as tf.Tensor4D;
console.log(features.shape); // [1, 8, 12, 40], since 16 + 3·8 = 40
