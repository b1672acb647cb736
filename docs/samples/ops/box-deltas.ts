// Encode a box as deltas from a proposal, and back
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { clipBoxes, decodeBoxes, encodeBoxes, REGION_DELTA_WEIGHTS } from '@oodseg/ops';

await useBackend();
const proposal = tf.tensor2d([[0, 0, 10, 10]]); // x0, y0, x1, y1
const truth = tf.tensor2d([[5, 0, 15, 10]]);

const deltas = encodeBoxes(truth, proposal, REGION_DELTA_WEIGHTS);
console.log(await deltas.data()); // 5, 0, 0, 0
const decoded = decodeBoxes(deltas, proposal, REGION_DELTA_WEIGHTS);
console.log(await clipBoxes(decoded, { width: 12, height: 12 }).data()); // 5, 0, 12, 10
