import * as tf from '@tensorflow/tfjs-core';
import { dilatedWindow, padMap, padsFor, resolvePads, toPair } from './geometry.js';
import type { Padding, Pads, Pair } from './geometry.js';
import { hasKernel, KERNELS, runKernel } from './kernels.js';

/** How a filter moves over its input. */
export interface ConvOptions {
  /** Default 1. */
  readonly strides?: number | Pair;
  /** Default `'symmetric'`. */
  readonly padding?: Padding;
  /** Default 1. May be combined with strides. */
  readonly dilations?: number | Pair;
  /** Splits the channels into this many independent convolutions. Default 1. */
  readonly groups?: number;
}

interface ConvAttrs {
  readonly strides: [number, number];
  readonly pads: Pads;
  readonly dilations: [number, number];
  readonly groups: number;
}

/**
 * Cross-correlation as in `torch.nn.functional.conv2d`, differentiable with any options: y[i, j, o]
 * = Σ x[s·i + d·u, s·j + d·v, c]·filter[u, v, c, o] over u, v and c, on the padded `x`, for stride
 * s and dilation d. `x` is [N, H, W, C], `filter` is [kh, kw, C / groups, O], and the result is [N,
 * H′, W′, O] with H′ = ⌊(H + pads − d·(kh − 1) − 1) / s⌋ + 1.
 */
export function conv2d(
  x: tf.Tensor4D,
  filter: tf.Tensor4D,
  options: ConvOptions = {},
): tf.Tensor4D {
  const { padding = 'symmetric', groups = 1 } = options;
  const strides = toPair('strides', options.strides ?? 1);
  const dilations = toPair('dilations', options.dilations ?? 1);
  const [height, width, inChannels, outChannels] = filter.shape;
  const window = dilatedWindow([height, width], dilations);
  const pads = padsFor('conv2d', x, padding, { window, strides });
  tf.util.assert(
    filter.rank === 4 && inChannels * groups === x.shape[3] && outChannels % groups === 0,
    () => `conv2d: a filter of [${filter.shape}] in ${groups} group(s) does not fit [${x.shape}].`,
  );
  const attrs: ConvAttrs = { strides, pads, dilations, groups };
  if (hasKernel(KERNELS.conv)) return runKernel(KERNELS.conv, { x, filter }, attrs);
  return tf.tidy(() => composedConv(x, filter, attrs));
}

/**
 * {@link conv2d} of each channel alone: [N, H, W, C] to [N, H′, W′, C·multiplier]. `filter` is [kh,
 * kw, C, multiplier], as in tfjs.
 */
export function depthwiseConv2d(
  x: tf.Tensor4D,
  filter: tf.Tensor4D,
  options: Omit<ConvOptions, 'groups'> = {},
): tf.Tensor4D {
  const [height, width, groups, multiplier] = filter.shape;
  return tf.tidy(() => {
    const grouped = tf.reshape<tf.Rank.R4>(filter, [height, width, 1, groups * multiplier]);
    return conv2d(x, grouped, { ...options, groups });
  });
}

// tfjs calls only the closures whose gradient is wanted, so the image's is never computed.
tf.registerGradient({
  kernelName: KERNELS.conv,
  inputsToSave: ['x', 'filter'],
  gradFunc: (upstream, [x, filter], attrs) => {
    const dy = upstream as tf.Tensor;
    return {
      x: () => runKernel(KERNELS.convInputGrad, { dy, filter }, { ...attrs, inputShape: x.shape }),
      filter: () =>
        runKernel(KERNELS.convFilterGrad, { x, dy }, { ...attrs, filterShape: filter.shape }),
    };
  },
});

/** Keeps to the forms that every backend differentiates: undilated, and 'valid' or 'same'. */
function composedConv(x: tf.Tensor4D, filter: tf.Tensor4D, attrs: ConvAttrs): tf.Tensor4D {
  const { strides, pads, dilations, groups } = attrs;
  if (dilations.some((rate) => rate > 1)) {
    return subsample(dilatedConv(padMap(x, pads), filter, dilations, groups), strides);
  }
  // libtensorflow has no depthwise convolution with unequal strides.
  if (groups > 1 && strides[0] !== strides[1]) {
    return subsample(composedConv(x, filter, { ...attrs, strides: [1, 1] }), strides);
  }
  const window: Pair = [filter.shape[0], filter.shape[1]];
  const same = resolvePads('same', [x.shape[1], x.shape[2]], { window, strides });
  return same.every((side, index) => side === pads[index])
    ? groupedConv(x, filter, strides, 'same', groups)
    : groupedConv(padMap(x, pads), filter, strides, 'valid', groups);
}

function groupedConv(
  x: tf.Tensor4D,
  filter: tf.Tensor4D,
  strides: [number, number],
  padding: 'same' | 'valid',
  groups: number,
): tf.Tensor4D {
  if (groups === 1) return tf.conv2d(x, filter, strides, padding);
  const [height, width, inChannels] = filter.shape;
  if (inChannels === 1) {
    const depthwise = tf.reshape<tf.Rank.R4>(filter, [height, width, groups, -1]);
    return tf.depthwiseConv2d(x, depthwise, strides, padding);
  }
  const filters = tf.split<tf.Tensor4D>(filter, groups, 3);
  const inputs = tf.split<tf.Tensor4D>(x, groups, 3);
  const outputs = inputs.map((input, group) => tf.conv2d(input, filters[group], strides, padding));
  return tf.concat(outputs, 3);
}

/** A dilated convolution is a plain one on each of the interleaved sub-grids. */
function dilatedConv(
  x: tf.Tensor4D,
  filter: tf.Tensor4D,
  dilations: [number, number],
  groups: number,
): tf.Tensor4D {
  const excess = dilations.map((rate, axis) => [0, (rate - (x.shape[axis + 1] % rate)) % rate]);
  const grids = tf.spaceToBatchND(x, dilations, excess);
  return tf.batchToSpaceND(groupedConv(grids, filter, [1, 1], 'valid', groups), dilations, excess);
}

/** Every `strides`-th pixel. Unlike `stridedSlice`, a 1×1 pool has a gradient. */
function subsample(x: tf.Tensor4D, strides: [number, number]): tf.Tensor4D {
  return strides.every((stride) => stride === 1) ? x : tf.avgPool(x, 1, strides, 'valid');
}
