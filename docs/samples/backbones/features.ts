// Feature maps of an image at four strides
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { createBackbone, IMAGENET_NORMALIZATION } from '@oodseg/backbones';

await useBackend();
const backbone = createBackbone('tiny', { seed: 1 });
const { mean, std } = IMAGENET_NORMALIZATION; // Each backbone's own is `backbone.normalization`
const pixels = tf.fill([1, 64, 96, 3], 128);
const images = tf.div(tf.sub(tf.div(pixels, 255), [...mean]), [...std]);

const maps = backbone.model.predict(images) as tf.Tensor4D[];
console.log(
  backbone.strides,
  maps.map(({ shape }) => shape),
);
backbone.model.dispose();
