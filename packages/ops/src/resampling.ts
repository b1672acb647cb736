import * as tf from '@tensorflow/tfjs-core';
import { spatialSize, toPair, type Pair } from './geometry.js';
import { hasKernel, KERNELS, runKernel } from './kernels.js';

/** A linear map along one axis. */
interface AxisMap {
  readonly outputSize: number;
  /** outputSize × inputSize, row by row. */
  readonly weights: Float32Array;
}

interface ResampleAttrs {
  readonly rows: AxisMap;
  readonly columns: AxisMap;
  /** The maps are exactly half-pixel bilinear interpolation, for which backends have faster code. */
  readonly bilinear?: boolean;
}

/** Writes the weights that output `index` of `count` gives to each input. */
type Taps = (weights: Float32Array, index: number, count: number) => void;

const linearTaps: Taps = (weights, index, count) => {
  const position = Math.max(((index + 0.5) * weights.length) / count - 0.5, 0);
  const below = Math.floor(position);
  weights[below] = 1 - (position - below);
  weights[Math.min(below + 1, weights.length - 1)] += position - below;
};

/** Keys' cubic convolution kernel, with PyTorch's a = −0.75. */
function cubic(distance: number): number {
  const a = -0.75;
  return distance <= 1
    ? ((a + 2) * distance - (a + 3)) * distance ** 2 + 1
    : a * (((distance - 5) * distance + 8) * distance - 4);
}

const cubicTaps: Taps = (weights, index, count) => {
  const position = ((index + 0.5) * weights.length) / count - 0.5;
  for (let tap = Math.floor(position) - 1; tap <= Math.floor(position) + 2; tap++) {
    weights[Math.min(Math.max(tap, 0), weights.length - 1)] += cubic(Math.abs(position - tap));
  }
};

const nearestTaps: Taps = (weights, index, count) => {
  weights[Math.floor(((index + 0.5) * weights.length) / count)] = 1;
};

const cellTaps: Taps = (weights, index, count) => {
  const start = Math.floor((index * weights.length) / count);
  const end = Math.ceil(((index + 1) * weights.length) / count);
  weights.fill(1 / (end - start), start, end);
};

/**
 * Resizes [N, H, W, C] to `size` ([height, width]) with half-pixel centres and no antialiasing:
 * PyTorch's `interpolate(mode='bilinear', align_corners=False)`. Output pixel i of H′ reads the
 * input at (i + ½)·H/H′ − ½.
 */
export function resizeBilinear(x: tf.Tensor4D, size: Pair): tf.Tensor4D {
  return resampleTo('resizeBilinear', x, size, linearTaps);
}

/** As `resizeBilinear`, but PyTorch's `mode='bicubic'`. Values may overshoot the input's range. */
export function resizeBicubic(x: tf.Tensor4D, size: Pair): tf.Tensor4D {
  return resampleTo('resizeBicubic', x, size, cubicTaps);
}

/**
 * Resizes [N, H, W, C] to `size`. Output pixel i of H′ is the input pixel under its centre, ⌊(i +
 * ½)·H/H′⌋: PyTorch's `'nearest-exact'`. Takes int32 labels too.
 */
export function resizeNearest(x: tf.Tensor4D, size: Pair): tf.Tensor4D {
  if (x.dtype === 'float32') return resampleTo('resizeNearest', x, size, nearestTaps);
  return tf.tidy(() => tf.cast(resizeNearest(tf.cast(x, 'float32'), size), x.dtype));
}

/**
 * Averages [N, H, W, C] over a grid of `size` ([rows, columns]) cells, to [N, rows, columns, C].
 * Cell i of n spans [⌊iL/n⌋, ⌈(i+1)L/n⌉) of a length L.
 */
export function adaptiveAvgPool(x: tf.Tensor4D, size: Pair): tf.Tensor4D {
  return resampleTo('adaptiveAvgPool', x, size, cellTaps);
}

function resampleTo(op: string, x: tf.Tensor4D, size: Pair, taps: Taps): tf.Tensor4D {
  const from = spatialSize(op, x);
  const to = toPair(`The size for ${op}`, size);
  if (from[0] === to[0] && from[1] === to[1]) return tf.clone(x);
  const [rows, columns] = [0, 1].map((axis) => axisMap(from[axis], to[axis], taps));
  return resample(x, { rows, columns, bilinear: taps === linearTaps });
}

function axisMap(inputSize: number, outputSize: number, taps: Taps): AxisMap {
  const weights = new Float32Array(outputSize * inputSize);
  for (let index = 0; index < outputSize; index++) {
    taps(weights.subarray(index * inputSize, (index + 1) * inputSize), index, outputSize);
  }
  return { outputSize, weights };
}

function transposed({ outputSize, weights }: AxisMap): AxisMap {
  const inputSize = weights.length / outputSize;
  const flipped = new Float32Array(weights.length);
  for (let output = 0; output < outputSize; output++) {
    for (let input = 0; input < inputSize; input++) {
      flipped[input * outputSize + output] = weights[output * inputSize + input];
    }
  }
  return { outputSize: inputSize, weights: flipped };
}

function resample(x: tf.Tensor4D, attrs: ResampleAttrs): tf.Tensor4D {
  if (hasKernel(KERNELS.resample)) return runKernel(KERNELS.resample, { x }, attrs);
  const { rows, columns, bilinear } = attrs;
  // tfjs resizes correctly, but its gradient with half-pixel centres is wrong.
  return tf.customGrad(() => ({
    value: bilinear
      ? tf.image.resizeBilinear(x, [rows.outputSize, columns.outputSize], false, true)
      : mapAxis(mapAxis(x, 1, rows), 2, columns),
    gradFunc: (dy: tf.Tensor4D) => resampleGradient(dy, attrs),
  }))(x);
}

function resampleGradient(dy: tf.Tensor4D, { rows, columns }: ResampleAttrs): tf.Tensor4D {
  return resample(dy, { rows: transposed(rows), columns: transposed(columns) });
}

tf.registerGradient({
  kernelName: KERNELS.resample,
  gradFunc: (dy, _saved, attrs) => ({
    x: () => resampleGradient(dy as tf.Tensor4D, attrs as unknown as ResampleAttrs),
  }),
});

function mapAxis(x: tf.Tensor4D, axis: 1 | 2, { outputSize, weights }: AxisMap): tf.Tensor4D {
  const swap = axis === 1 ? [1, 0, 2, 3] : [2, 1, 0, 3];
  const leading = tf.transpose(x, swap);
  const [inputSize, ...rest] = leading.shape;
  const matrix = tf.tensor2d(weights, [outputSize, inputSize]);
  const product = tf.matMul(matrix, tf.reshape(leading, [inputSize, -1]));
  return tf.transpose(tf.reshape<tf.Rank.R4>(product, [outputSize, ...rest]), swap);
}
