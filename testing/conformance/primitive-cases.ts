import * as ops from '@oodseg/ops';
import * as tf from '@tensorflow/tfjs-core';
import { seededTensor } from '../gradients.js';
import { opCase, type OpCase } from '../op-cases.js';

type Map4D = tf.Tensor4D;

const smooth: typeof opCase = (name, shapes, run) => opCase(name, shapes, run, 11);
const stepped: typeof smooth = (...args) => ({ ...smooth(...args), differentiable: false });

const BOX = [2, 3, 5];
const positive = (x: tf.Tensor): tf.Tensor => tf.add(tf.abs(x), 0.1);
const integers = (x: tf.Tensor): tf.Tensor => tf.cast(tf.mul(x, 9), 'int32');
const indices = (values: number[]): tf.Tensor1D => tf.tensor1d(values, 'int32');

const UNARY = [
  'neg',
  'abs',
  'exp',
  'tanh',
  'sigmoid',
  'erf',
  'sin',
  'cos',
  'relu',
  'softplus',
] as const;
const BINARY = ['add', 'sub', 'mul'] as const;
const COMPARISONS = ['equal', 'notEqual', 'less', 'lessEqual', 'greater', 'greaterEqual'] as const;

/** Wide and large enough for the forms that runtimes keep for real networks. */
function wideConv(
  name: string,
  input: number[],
  filter: number[],
  options: ops.ConvOptions,
): OpCase {
  return smooth(`wide conv ${name}`, [input, filter], (x: Map4D, w: Map4D) =>
    ops.conv2d(x, tf.mul(w, 0.1) as Map4D, options),
  );
}

/** Stock tfjs ops that between them lower to every primitive. */
export const PRIMITIVE_CASES: readonly OpCase[] = [
  ...UNARY.map((name) => smooth(name, [BOX], (x) => tf[name](x))),
  ...(['log', 'sqrt', 'rsqrt'] as const).map((name) =>
    smooth(name, [BOX], (x) => tf[name](positive(x))),
  ),
  stepped('floor', [BOX], (x) => tf.floor(tf.mul(x, 4))),
  stepped('round to even', [BOX], (x) => tf.round(tf.div(tf.floor(tf.mul(x, 8)), 2))),
  ...BINARY.map((name) => smooth(name, [BOX, [3, 1]], (a, b) => tf[name](a, b))),
  smooth('maximum and minimum', [BOX, BOX], (a, b) => tf.mul(tf.maximum(a, b), tf.minimum(a, 0.5))),
  smooth('div', [BOX, [5]], (a, b) => tf.div(a, positive(b))),
  smooth('pow', [BOX, [5]], (a, b) => tf.pow(positive(a), b)),
  stepped('mod', [BOX, [5]], (a, b) =>
    tf.mod(tf.floor(tf.mul(a, 50)), tf.add(tf.floor(tf.mul(positive(b), 5)), 2)),
  ),
  stepped('integer arithmetic', [BOX, [5]], (a, b) =>
    tf.floorDiv(tf.mul(integers(a), integers(b)), tf.scalar(4, 'int32')),
  ),
  ...COMPARISONS.map((name) =>
    stepped(name, [BOX, [5]], (a, b) => tf[name](integers(a), integers(b))),
  ),
  stepped('logic', [BOX, [5]], (a, b) =>
    tf.logicalOr(tf.logicalAnd(tf.less(a, 0), tf.less(b, 0)), tf.logicalNot(tf.less(a, 0.5))),
  ),
  smooth('where', [BOX, BOX], (a, b) =>
    tf.where(tf.less(seededTensor(BOX, 1), 0), a, tf.mul(b, 2)),
  ),
  stepped('cast to bool', [BOX], (x) => tf.cast(integers(x), 'bool')),
  smooth('reshape and transpose', [BOX], (x) => tf.transpose(tf.reshape(x, [5, 2, 3]), [2, 0, 1])),
  stepped('tile', [[2, 1, 3]], (x) => tf.tile(x, [2, 4, 1])),
  smooth('reverse', [BOX], (x) => tf.reverse(x, [0, 2])),
  smooth('slice', [BOX], (x) => tf.slice(x, [0, 1, 2], [2, 2, 2])),
  stepped('stridedSlice', [BOX], (x) => tf.stridedSlice(x, [0, 0, 4], [2, 3, 0], [1, 2, -2])),
  smooth('pad', [[2, 3]], (x) =>
    tf.pad(
      x,
      [
        [1, 0],
        [2, 3],
      ],
      0.5,
    ),
  ),
  smooth('concat', [BOX, [2, 1, 5]], (a, b) => tf.concat([a, b, a], 1)),
  ...(['sum', 'mean', 'max', 'min'] as const).flatMap((name) => [
    smooth(`${name} of the last axis`, [BOX], (x) => tf[name](x, 2)),
    smooth(`${name} of the first axes`, [BOX], (x) => tf[name](x, [0, 1])),
  ]),
  smooth('sum of outer axes', [BOX], (x) => tf.sum(x, [0, 2], true)),
  smooth('cumsum', [BOX], (x) => tf.cumsum(x, 2, true, true)),
  stepped('prod', [BOX], (x) => tf.prod(x, 1)),
  stepped('argMax', [BOX], (x) => tf.argMax(x, 2)),
  stepped('argMin', [BOX], (x) => tf.argMin(x, 1)),
  stepped('topk values', [BOX], (x) => tf.topk(x, 3).values),
  stepped('topk indices with ties', [BOX], (x) => tf.topk(integers(tf.mul(x, 0.3)), 4).indices),
  ...[false, true].flatMap((flipA) =>
    [false, true].flatMap((flipB) =>
      [[], [2]].map((batch) =>
        smooth(
          `matMul of rank ${batch.length + 2}, transposed ${flipA} and ${flipB}`,
          [
            [...batch, ...(flipA ? [4, 3] : [3, 4])],
            [...batch, ...(flipB ? [5, 4] : [4, 5])],
          ],
          (a, b) => tf.matMul(a, b, flipA, flipB),
        ),
      ),
    ),
  ),
  smooth('softmax', [BOX], (x) => tf.softmax(tf.mul(x, 5))),
  smooth('logSoftmax', [BOX], (x) => tf.logSoftmax(tf.mul(x, 5))),
  smooth('gather with repeats', [BOX], (x) => tf.gather(x, indices([4, 0, 4, 1]), 2)),
  stepped('unsortedSegmentSum', [[4, 3]], (x) =>
    tf.unsortedSegmentSum(x, indices([2, 0, 2, 2]), 3),
  ),
  stepped('oneHot', [BOX], (x) => tf.oneHot(tf.abs(integers(x)), 9)),
  smooth(
    'stock conv2d',
    [
      [2, 5, 8, 2],
      [3, 3, 2, 3],
    ],
    (x: Map4D, w: Map4D) => tf.conv2d(x, w, 2, 'same'),
  ),
  smooth('stock maxPool', [[2, 5, 8, 2]], (x: Map4D) => tf.maxPool(x, 3, 2, 'same')),
  smooth('stock avgPool', [[2, 5, 8, 2]], (x: Map4D) => tf.avgPool(x, 2, 2, 'valid')),
  smooth('stock avgPool that overlaps', [[2, 5, 8, 2]], (x: Map4D) => tf.avgPool(x, 3, 1, 'valid')),
  wideConv('3x3', [2, 22, 27, 32], [3, 3, 32, 32], {}),
  wideConv('3x3 on a small map', [3, 6, 7, 48], [3, 3, 48, 32], {}),
  wideConv('3x3 unpadded', [1, 25, 30, 32], [3, 3, 32, 32], { padding: 'valid' }),
  wideConv('3x3 stride 2', [2, 9, 12, 16], [3, 3, 16, 24], { strides: 2 }),
  wideConv('1x1', [2, 9, 12, 16], [1, 1, 16, 24], {}),
  wideConv('1x1 stride 2', [2, 9, 12, 16], [1, 1, 16, 24], { strides: 2 }),
];
