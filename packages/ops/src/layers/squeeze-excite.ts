import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { activate, type ActivationName } from '../activations.js';
import { conv2d } from '../convolution.js';
import { MapLayer, type FilterInit, type LayerArgs } from './map-layer.js';

/** Arguments of `SqueezeExcite`. */
export interface SqueezeExciteArgs extends LayerArgs, FilterInit {
  /** Channels between the two projections. */
  readonly squeezed: number;
  /** Between the projections. */
  readonly activation: ActivationName;
  /** After them. */
  readonly gate: ActivationName;
}

type Projection = (x: tf.Tensor4D) => tf.Tensor4D;

/**
 * Squeeze-and-excitation (Hu et al. 2018): x·gate(expand(activation(reduce(mean of x's pixels)))).
 * Its weights are the `kernel` and `bias` of `conv_reduce` and of `conv_expand`. It maps [N, H, W,
 * C] to the same.
 */
export class SqueezeExcite extends MapLayer {
  static readonly className = 'OodsegSqueezeExcite';
  private readonly options;
  private readonly initialize;
  declare private reduce: Projection;
  declare private expand: Projection;

  constructor(args: SqueezeExciteArgs) {
    super(args);
    const { squeezed, activation, gate, seed = 0 } = args;
    this.initialize = args.initialize;
    this.options = { squeezed, activation, gate, seed };
  }

  override build(inputShape: tfl.Shape): void {
    const channels = this.inputChannels(inputShape);
    this.reduce = this.addProjection('conv_reduce', channels, this.options.squeezed);
    this.expand = this.addProjection('conv_expand', this.options.squeezed, channels);
    this.built = true;
  }

  private addProjection(name: string, inputs: number, outputs: number): Projection {
    const init = { seed: this.options.seed, initialize: this.initialize };
    const kernel = this.addFilter(`${name}/kernel`, [1, 1, inputs, outputs], init);
    const bias = this.addParameter(`${name}/bias`, [outputs], tfl.initializers.zeros());
    return (x) => tf.add(conv2d(x, kernel.read() as tf.Tensor4D), bias.read());
  }

  protected transform(x: tf.Tensor4D): tf.Tensor4D {
    const { activation, gate } = this.options;
    const squeezed = activate(this.reduce(tf.mean(x, [1, 2], true)), activation);
    return tf.mul(x, activate(this.expand(squeezed), gate));
  }

  override getConfig(): tf.serialization.ConfigDict {
    return { ...super.getConfig(), ...this.options };
  }
}
tf.serialization.registerClass(SqueezeExcite);
