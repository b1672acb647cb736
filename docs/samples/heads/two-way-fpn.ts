// A two-way feature pyramid with semantic and depth heads
import * as tfl from '@tensorflow/tfjs-layers';
import { useBackend } from '@oodseg/backend';
import { createBackbone } from '@oodseg/backbones';
import { classHead, pyramidDepthHead, pyramidSemanticHead, twoWayFpn } from '@oodseg/heads';

await useBackend();
const { inputs, outputs: maps } = createBackbone('tiny').model;
const width = 16;
const pyramid = twoWayFpn(maps, { width });
const logits = classHead(pyramidSemanticHead(pyramid, { width }).features, { classCount: 19 });
const depth = pyramidDepthHead(pyramid, { width });

const model = tfl.model({ inputs, outputs: [logits, depth] });
console.log(model.outputs.map(({ shape }) => shape[3])); // 19 and 1 channels
