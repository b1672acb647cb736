// Centre, offset and depth heads on one shared decoder
import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { useBackend } from '@oodseg/backend';
import { createBackbone } from '@oodseg/backbones';
import { centreHead, deepLabDecoder, depthHead, offsetHead } from '@oodseg/heads';

await useBackend();
const { inputs, outputs: maps } = createBackbone('tiny').model;
const { features } = deepLabDecoder(maps, { widths: { aspp: 16, skips: [8, 8, 8], blocks: 16 } });
const outputs = [
  centreHead(features),
  offsetHead(features),
  depthHead(features, { unit: 'metres' }),
];

const model = tfl.model({ inputs, outputs });
const [centres, offsets, depth] = model.predict(tf.zeros([1, 64, 96, 3])) as tf.Tensor4D[];
console.log(centres.shape, offsets.shape); // [1, 16, 24, 1] and [1, 16, 24, 2]
console.log(await tf.mean(depth).array()); // 20, before training
