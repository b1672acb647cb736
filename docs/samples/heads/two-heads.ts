// A class head and an outlier head on your own features
import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { useBackend } from '@oodseg/backend';
import { classHead, outlierHead } from '@oodseg/heads';

await useBackend();
const images = tfl.input({ shape: [null, null, 3] });
const encoder = tfl.layers.conv2d({ filters: 16, kernelSize: 4, strides: 4 });
const features = encoder.apply(images) as tfl.SymbolicTensor;

const outputs = [classHead(features, { classCount: 19 }), outlierHead(features)];
const model = tfl.model({ inputs: images, outputs });
const [classLogits, outlierLogits] = model.predict(tf.zeros([1, 32, 48, 3])) as tf.Tensor4D[];
console.log(classLogits.shape, outlierLogits.shape); // [1, 8, 12, 19] and [1, 8, 12, 2]
