// The three decoders of Panoptic-DeepLab
import * as tfl from '@tensorflow/tfjs-layers';
import { useBackend } from '@oodseg/backend';
import { createBackbone } from '@oodseg/backbones';
import { classHead, depthDecoder, instanceDecoder, semanticDecoder } from '@oodseg/heads';

await useBackend();
const { inputs, outputs: maps } = createBackbone('tiny').model;
const width = 16;
const logits = classHead(semanticDecoder(maps, { width }).features, { classCount: 19 });
const { centres, offsets } = instanceDecoder(maps, { width });
const depth = depthDecoder(maps, { width });

const model = tfl.model({ inputs, outputs: [logits, centres, offsets, depth] });
console.log(model.outputs.map(({ shape }) => shape[3])); // 19, 1, 2 and 1 channels
