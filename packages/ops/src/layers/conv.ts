import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { conv2d, type ConvOptions } from '../convolution.js';
import { filteredShape, filterOptions, type FilterArgs } from './filter-options.js';
import { MapLayer } from './map-layer.js';

/** Arguments of `Conv`. */
export interface ConvArgs extends FilterArgs, ConvOptions {
  /** Output channels. */
  readonly filters: number;
  /** Default `false`: a batch norm usually follows. */
  readonly useBias?: boolean;
}

/**
 * {@link conv2d} as a layer, from [N, H, W, C] to [N, H′, W′, filters]. Its weights are `kernel`
 * and, with `useBias`, `bias`.
 */
export class Conv extends MapLayer {
  static readonly className = 'OodsegConv';
  private readonly options;
  private readonly initialize;
  declare private kernel: tfl.LayerVariable;
  private bias?: tfl.LayerVariable;

  constructor(args: ConvArgs) {
    super(args);
    this.initialize = args.initialize;
    this.options = {
      filters: args.filters,
      ...filterOptions(args),
      groups: args.groups ?? 1,
      useBias: args.useBias ?? false,
    };
  }

  override build(inputShape: tfl.Shape): void {
    const { filters, kernelSize, groups, useBias, seed } = this.options;
    const channels = this.inputChannels(inputShape);
    tf.util.assert(
      filters > 0 && [filters, channels].every((count) => Number.isInteger(count / groups)),
      () =>
        `Layer ${this.name}: filters (${filters}) and input channels (${channels}) ` +
        `must be positive multiples of groups (${groups}).`,
    );
    const shape = [...kernelSize, channels / groups, filters];
    this.kernel = this.addFilter('kernel', shape, { seed, initialize: this.initialize });
    if (useBias) this.bias = this.addParameter('bias', [filters], tfl.initializers.zeros());
    this.built = true;
  }

  override computeOutputShape(inputShape: tfl.Shape): tfl.Shape {
    return [...filteredShape(inputShape, this.options), this.options.filters];
  }

  protected transform(x: tf.Tensor4D): tf.Tensor4D {
    const y = conv2d(x, this.kernel.read() as tf.Tensor4D, this.options);
    return this.bias ? tf.add(y, this.bias.read()) : y;
  }

  override getConfig(): tf.serialization.ConfigDict {
    return { ...super.getConfig(), ...(this.options as object) };
  }
}
tf.serialization.registerClass(Conv);
