// Mask R-CNN's first stage: from a pyramid to proposals
import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { useBackend } from '@oodseg/backend';
import { byAnchor, pyramidAnchors, regionProposalNetwork, selectProposals } from '@oodseg/heads';

await useBackend();
const pyramid = [16, 8, 4, 2].map((side) => tf.randomNormal<tf.Rank.R4>([1, side, side, 16]));
const inputs = pyramid.map(() => tfl.input({ shape: [null, null, 16] }));
const heads = regionProposalNetwork(inputs, { width: 16 });
const network = tfl.model({ inputs, outputs: [...heads.objectness, ...heads.proposalDeltas] });

const outputs = network.predict(pyramid) as tf.Tensor4D[];
const maps = { objectness: outputs.slice(0, 4), proposalDeltas: outputs.slice(4) };
const anchors = pyramidAnchors(pyramid);
console.log(anchors.shape, byAnchor(maps.objectness).shape); // [1020, 4] and [1, 1020, 1]

const { boxes } = selectProposals(maps, anchors, { size: { width: 64, height: 64 }, count: 10 });
console.log(boxes.shape); // [1, 10, 4]
