import * as tf from '@tensorflow/tfjs-core';
import type * as tfl from '@tensorflow/tfjs-layers';
import { conv2d } from '../convolution.js';
import { filteredShape, filterOptions, type FilterArgs } from './filter-options.js';
import { MapLayer } from './map-layer.js';

/**
 * {@link depthwiseConv2d} as a layer, from [N, H, W, C] to [N, H′, W′, C]. Its weight is `kernel`,
 * [kh, kw, 1, C].
 */
export class DepthwiseConv extends MapLayer {
  static readonly className = 'OodsegDepthwiseConv';
  private readonly options;
  private readonly initialize;
  declare private kernel: tfl.LayerVariable;

  constructor(args: FilterArgs) {
    super(args);
    this.initialize = args.initialize;
    this.options = filterOptions(args);
  }

  override build(inputShape: tfl.Shape): void {
    const { kernelSize, seed } = this.options;
    const shape = [...kernelSize, 1, this.inputChannels(inputShape)];
    this.kernel = this.addFilter('kernel', shape, { seed, initialize: this.initialize });
    this.built = true;
  }

  override computeOutputShape(inputShape: tfl.Shape): tfl.Shape {
    return [...filteredShape(inputShape, this.options), inputShape[3]];
  }

  protected transform(x: tf.Tensor4D): tf.Tensor4D {
    return conv2d(x, this.kernel.read() as tf.Tensor4D, { ...this.options, groups: x.shape[3] });
  }

  override getConfig(): tf.serialization.ConfigDict {
    return { ...super.getConfig(), ...(this.options as object) };
  }
}
tf.serialization.registerClass(DepthwiseConv);
