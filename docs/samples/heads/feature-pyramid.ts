// Bring a transformer's maps to the strides that decoders take
import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { useBackend } from '@oodseg/backend';
import { featurePyramid, PYRAMID_STRIDES } from '@oodseg/heads';

await useBackend();
const images = tfl.input({ shape: [null, null, 3] });
const patches = tfl.layers.conv2d({ filters: 8, kernelSize: 16, strides: 16 });
const map = patches.apply(images) as tfl.SymbolicTensor;
const pyramid = featurePyramid([map, map, map, map], [16, 16, 16, 16], images);

const model = tfl.model({ inputs: images, outputs: pyramid });
const levels = model.predict(tf.zeros([1, 64, 64, 3])) as tf.Tensor4D[];
console.log(
  PYRAMID_STRIDES,
  levels.map(({ shape }) => shape[1]),
); // 16, 8, 4 and 2 rows
