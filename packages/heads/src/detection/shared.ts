import * as tf from '@tensorflow/tfjs-core';
import type * as tfl from '@tensorflow/tfjs-layers';
import { InputError } from '@oodseg/core';
import { Activation } from '@oodseg/ops';
import { connect, type PartOptions } from '../blocks.js';
import { PYRAMID_STRIDES } from '../feature-pyramid.js';

/** What every part of the detector takes. */
export interface DetectorPartOptions extends PartOptions {
  /** Every channel count of the paper is scaled by `width` / 256. Default: 256. */
  readonly width?: number;
}

/** A channel count of the paper at this `width`. */
export function scaled(channels: number, width = 256): number {
  return Math.max(1, Math.round((channels * width) / 256));
}

/** Refuses anything but one map for each of the four strides. */
export function checkLevels(maps: readonly unknown[]): void {
  if (maps.length !== PYRAMID_STRIDES.length) {
    throw new InputError(
      `There are ${maps.length} feature maps: pass four, at strides ${PYRAMID_STRIDES.join(', ')}.`,
    );
  }
}

/** Leaky ReLU as the layer `NAME.activation`. */
export function leakyRelu(x: tfl.SymbolicTensor, name: string): tfl.SymbolicTensor {
  return connect(new Activation({ name: `${name}.activation`, activation: 'leaky-relu' }), x);
}

/** Shrinks the kernel of a new output layer, so that scores start even and boxes start unmoved. */
export function startSmall({ weights: [kernel] }: tfl.layers.Layer): void {
  tf.tidy(() => void kernel.write(tf.mul(kernel.read(), 0.05)));
}
