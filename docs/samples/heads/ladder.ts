// A ladder decoder with auxiliary heads, on any backbone
import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { useBackend } from '@oodseg/backend';
import { createBackbone } from '@oodseg/backbones';
import { auxiliaryHeads, classHead, ladderDecoder, PAPER_LADDER, SLIM_LADDER } from '@oodseg/heads';

await useBackend();
const { inputs, outputs: maps } = createBackbone('tiny').model;
const { features, stages } = ladderDecoder(maps, { widths: SLIM_LADDER });
console.log(features.shape[3], 'channels; the paper has', PAPER_LADDER.blocks.at(-1)); // 64 and 128

const classCount = 19;
const outputs = [classHead(features, { classCount }), ...auxiliaryHeads(stages, { classCount })];
const logits = tfl.model({ inputs, outputs }).predict(tf.zeros([1, 64, 64, 3])) as tf.Tensor4D[];
console.log(logits.map(({ shape }) => shape[1])); // 16, 2, 4 and 8 rows
