// Calls of the detection ops. reference/golden/detection_ops.py makes the same ones with torchvision.
import * as ops from '@oodseg/ops';
import * as tf from '@tensorflow/tfjs-core';
import { seededTensor, seededValues } from './gradients.js';
import { opCase, type OpCase } from './op-cases.js';

/** [images, count, 4]: boxes that start within `reach` and are 1 to `side` long, on whole pixels. */
export function seededBoxes(shape: number[], reach: number, side: number, seed: number): tf.Tensor {
  const units = seededValues(4 * shape[0] * shape[1], seed);
  const upTo = (limit: number, at: number): number => Math.floor(((units[at] + 1) / 2) * limit);
  const corners = units.map((_, at) =>
    at % 4 < 2 ? upTo(reach, at) : upTo(reach, at - 2) + 1 + upTo(side, at),
  );
  return tf.tensor(corners, [...shape, 4]);
}

/** Whole numbers from −levels up to `levels`, so that there are ties. */
function tied(shape: number[], levels: number, seed: number): tf.Tensor {
  return tf.tidy(() => tf.floor(tf.mul(seededTensor(shape, seed), levels)));
}

function forward(name: string, inputs: OpCase['inputs'], run: OpCase['run']): OpCase {
  return { name, inputs, run, differentiable: false };
}

/** For an image of 20 × 32 pixels. */
const AWKWARD_BOXES = [
  [
    [3.3, 2.1, 25.7, 17.2],
    [0, 0, 32, 20],
    [-9.5, -7.25, 11, 8.5], // Over the top left corner.
    [21, 11.5, 45, 33], // Over the bottom right one.
    [50, 40, 70, 60], // Wholly outside.
  ],
  [
    [0, 0, 0, 0],
    [10, 5, 10, 15], // No width.
    [13.1, 9.1, 13.2, 9.3], // Far smaller than a cell.
    [20, 15, 8, 4], // Inverted.
    [-2, -2, -2, -2], // On the last place that still reads the map at stride 4.
  ],
];

/** On every level, with √area at and around 112, 224 and 448. */
const PYRAMID_BOXES = [
  [
    [5, 9, 30, 20],
    [10, 5, 122, 117],
    [10, 5, 121.9, 117],
    [3, 10, 451, 122],
  ],
  [
    [0, 0, 0, 0],
    [70, 40, 270, 240],
    [20, 30, 468, 478],
    [-50, -50, 900, 700],
  ],
];
const STRIDES = [4, 8, 16, 32];
const WEIGHTS: ops.BoxWeights = [10, 10, 5, 5];

function roiCase(name: string, map: number[], options: ops.RoiAlignOptions): OpCase {
  return opCase(`roiAlign ${name}`, [map], (x: tf.Tensor4D) =>
    ops.roiAlign(x, tf.tensor(AWKWARD_BOXES), options),
  );
}

/** The kept indices, with −1 for padding. Scores below `least` are padding. */
function suppressionCase(
  name: string,
  { count = 40, reach = 12, least = -4, grouped = false, iouThreshold = 0.5, maxOutputs = 50 },
): OpCase {
  const shape = [2, count];
  return forward(
    `nonMaxSuppression ${name}`,
    () => [seededBoxes(shape, reach, 12, 1), tied(shape, 4, 2), tied(shape, 2, 3)],
    (boxes, scores, groups) => {
      const padded = tf.where(tf.less(scores, least), tf.fill(shape, -Infinity), scores);
      const { indices, valid } = ops.nonMaxSuppression(boxes, padded, {
        iouThreshold,
        maxOutputs,
        groups: grouped ? tf.cast(groups, 'int32') : undefined,
      });
      return tf.add(tf.cast(indices, 'float32'), tf.sub(tf.cast(valid, 'float32'), 1));
    },
  );
}

/** Every detection op, on ordinary and awkward input. */
export const DETECTION_CASES: readonly OpCase[] = [
  forward(
    'boxIou',
    () => [tf.tensor(AWKWARD_BOXES), seededBoxes([2, 3], 20, 20, 1)],
    (a, b) => ops.boxIou(a, tf.concat([a, b], 1)),
  ),
  opCase('encodeBoxes', [[2, 3, 4]], (x) => {
    const boxes = tf.add(seededBoxes([2, 3], 20, 20, 2), tf.mul(x, 0.25));
    return ops.encodeBoxes(boxes, seededBoxes([1, 3], 20, 20, 3), WEIGHTS);
  }),
  opCase('decodeBoxes', [[2, 3, 4]], (x) =>
    ops.decodeBoxes(x, seededBoxes([2, 3], 20, 20, 2), WEIGHTS),
  ),
  opCase('decodeBoxes past the largest scale', [[2, 6, 4]], (x) =>
    ops.decodeBoxes(tf.mul(x, 9), seededBoxes([1, 6], 20, 20, 2)),
  ),
  opCase('clipBoxes', [[2, 6, 4]], (x) => ops.clipBoxes(tf.mul(x, 40), [20, 32])),
  ...[1, 9, 30, 45].map((k) =>
    forward(
      `topIndices ${k} of 30`,
      () => [tied([2, 30], 4, 1)],
      (x) => ops.topIndices(tf.where(tf.less(x, 0), tf.fill(x.shape, -Infinity), x), k),
    ),
  ),
  opCase('gatherRows', [[2, 4, 3, 2]], (x) =>
    ops.gatherRows(x, tf.tensor([3, 0, 3, 1, 1, 2], [2, 3], 'int32')),
  ),
  suppressionCase('with ties', {}),
  suppressionCase('cut short', { maxOutputs: 5 }),
  suppressionCase('at a threshold of 0', { iouThreshold: 0 }),
  suppressionCase('in groups', { grouped: true, iouThreshold: 0.25, maxOutputs: 20 }),
  suppressionCase('with padding', { least: 0 }),
  suppressionCase('of padding alone', { least: 9 }),
  suppressionCase('of one box', { count: 1, maxOutputs: 2 }),
  suppressionCase('of many', { count: 1100, reach: 30, iouThreshold: 0.25, maxOutputs: 300 }),
  suppressionCase('of many, cut short', { count: 1100, reach: 30, maxOutputs: 400 }),
  forward(
    'nonMaxSuppression of empty and inverted boxes',
    () => [tf.tensor([[...AWKWARD_BOXES[1], ...AWKWARD_BOXES[1], [8, 4, 20, 15]]])],
    (boxes) =>
      ops.nonMaxSuppression(boxes, tf.ones([1, 11]), { iouThreshold: 0.1, maxOutputs: 11 }).indices,
  ),
  roiCase('of awkward boxes', [2, 5, 8, 2], { size: 3, stride: 4 }),
  roiCase('with one sample', [2, 8, 5, 3], { size: 2, stride: 4, samples: 1 }),
  roiCase('with three samples', [2, 3, 4, 2], { size: 2, stride: 8, samples: 3 }),
  roiCase('of a single cell', [2, 1, 1, 2], { size: 1, stride: 32 }),
  // The maps cover only the top left of the boxes' reach, which keeps the fixture small.
  opCase(
    'pyramidRoiAlign',
    STRIDES.map((stride) => [2, 16 + 64 / stride, 24, 1]),
    (...maps: tf.Tensor4D[]) =>
      ops.pyramidRoiAlign(maps, tf.tensor(PYRAMID_BOXES), { size: 3, strides: STRIDES }),
  ),
];
