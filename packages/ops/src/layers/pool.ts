import * as tf from '@tensorflow/tfjs-core';
import type * as tfl from '@tensorflow/tfjs-layers';
import { toPair, type Padding, type Sliding } from '../geometry.js';
import { avgPool, maxPool, type PoolOptions } from '../pooling.js';
import { MapLayer, slidShape, type LayerArgs } from './map-layer.js';

/** Arguments of `MaxPool` and `AvgPool`. */
export interface PoolArgs extends LayerArgs, PoolOptions {
  /** Shrinks the window to a map that is smaller than it, instead of failing. Default `false`. */
  readonly clipWindow?: boolean;
}

abstract class Pool extends MapLayer {
  private readonly options;

  constructor(args: PoolArgs) {
    super(args);
    this.options = {
      window: toPair('window', args.window),
      strides: toPair('strides', args.strides ?? args.window),
      padding: args.padding ?? 'valid',
      clipWindow: args.clipWindow ?? false,
    };
  }

  protected optionsFor(shape: tfl.Shape): Sliding & { padding: Padding } {
    const { window, strides, padding, clipWindow } = this.options;
    const clipped = (axis: number): number => Math.min(window[axis], shape[axis + 1] ?? Infinity);
    return { window: clipWindow ? [clipped(0), clipped(1)] : window, strides, padding };
  }

  override computeOutputShape(inputShape: tfl.Shape): tfl.Shape {
    const options = this.optionsFor(inputShape);
    return [...slidShape(inputShape, options.padding, options), inputShape[3]];
  }

  override getConfig(): tf.serialization.ConfigDict {
    return { ...super.getConfig(), ...(this.options as tf.serialization.ConfigDict) };
  }
}

/** {@link maxPool} as a layer, from [N, H, W, C] to [N, H′, W′, C]. */
export class MaxPool extends Pool {
  static readonly className = 'OodsegMaxPool';

  protected transform(x: tf.Tensor4D): tf.Tensor4D {
    return maxPool(x, this.optionsFor(x.shape));
  }
}
tf.serialization.registerClass(MaxPool);

/** {@link avgPool} as a layer, from [N, H, W, C] to [N, H′, W′, C]. */
export class AvgPool extends Pool {
  static readonly className = 'OodsegAvgPool';

  protected transform(x: tf.Tensor4D): tf.Tensor4D {
    return avgPool(x, this.optionsFor(x.shape));
  }
}
tf.serialization.registerClass(AvgPool);
