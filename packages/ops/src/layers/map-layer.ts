import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { outputLength, type Padding, type Sliding } from '../geometry.js';
import { kaimingNormal, type Initializer } from './kaiming.js';

const { zeros, ones } = tfl.initializers;

/** What every tfjs layer takes: `name`, `trainable`, `inputShape` and so on. */
export type LayerArgs = NonNullable<ConstructorParameters<typeof tfl.layers.Layer>[0]>;

/** How a layer's filters start. */
export interface FilterInit {
  /** Filters are Kaiming normal, and depend on this seed and their name alone. Default 0. */
  readonly seed?: number;
  /** `false` leaves filters zero, which is quicker when weights will be loaded. Default `true`. */
  readonly initialize?: boolean;
}

/** The weights of one batch norm. */
export interface NormWeights {
  readonly gamma: tfl.LayerVariable;
  readonly beta: tfl.LayerVariable;
  readonly movingMean: tfl.LayerVariable;
  readonly movingVariance: tfl.LayerVariable;
  /** Whether its layer or that layer's model is frozen now. */
  isFrozen(): boolean;
}

/** What a caller may pass to a layer, or to a model for all its layers, besides `training`. */
export interface CallOptions {
  /** Turns dropout on. */
  readonly seed?: tf.Scalar;
  /** Of every batch norm, in place of its own. */
  readonly momentum?: number;
}

/** The base of layers from one [N, H, W, C] map to another. Height and width may be unknown. */
export abstract class MapLayer extends tfl.layers.Layer {
  constructor(args: LayerArgs) {
    super(args);
    this.inputSpec = [new tfl.InputSpec({ ndim: 4 })];
  }

  /** The layer's computation. It runs in a `tidy`. */
  protected abstract transform(x: tf.Tensor4D, training: boolean, call: CallOptions): tf.Tensor4D;

  override call(
    inputs: tf.Tensor | tf.Tensor[],
    kwargs: CallOptions & { training?: boolean },
  ): tf.Tensor {
    const [x] = [inputs].flat();
    return tf.tidy(() => this.transform(x as tf.Tensor4D, kwargs.training === true, kwargs));
  }

  /** The input's channel count, which a layer with weights must know when it is built. */
  protected inputChannels(inputShape: tfl.Shape): number {
    const channels = inputShape[3];
    if (channels == null) throw new Error(`Layer ${this.name} needs a known number of channels.`);
    return channels;
  }

  /** Adds a weight that trains unless the layer is frozen. */
  protected addParameter(name: string, shape: number[], start: Initializer): tfl.LayerVariable {
    const weight = this.addWeight(name, shape, 'float32', start, undefined, true);
    weight.trainable = this.trainable;
    return weight;
  }

  /** Adds a convolution filter of [kh, kw, inChannels, outChannels]. */
  protected addFilter(name: string, shape: number[], init: FilterInit): tfl.LayerVariable {
    const { seed = 0, initialize = true } = init;
    const start = initialize ? kaimingNormal(`${seed}/${this.name}/${name}`) : zeros();
    return this.addParameter(name, shape, start);
  }

  /** Adds `gamma`, `beta`, `moving_mean` and `moving_variance`, each named after `prefix`. */
  protected addNorm(prefix: string, channels: number): NormWeights {
    const statistic = (name: string, start: Initializer): tfl.LayerVariable =>
      this.addWeight(prefix + name, [channels], 'float32', start, undefined, false);
    const gamma = this.addParameter(`${prefix}gamma`, [channels], ones());
    return {
      gamma,
      beta: this.addParameter(`${prefix}beta`, [channels], zeros()),
      movingMean: statistic('moving_mean', zeros()),
      movingVariance: statistic('moving_variance', ones()),
      // Freezing a model marks only weights, and building a sequential model unmarks them.
      isFrozen: () => !this.trainable || !gamma.trainable,
    };
  }
}

/** [N, H, W] after a window has slid over the map; what was unknown stays so. */
export function slidShape(inputShape: tfl.Shape, padding: Padding, sliding: Sliding): tfl.Shape {
  const [batch, height, width] = inputShape;
  return [
    batch,
    height == null ? null : outputLength(padding, 0, height, sliding),
    width == null ? null : outputLength(padding, 1, width, sliding),
  ];
}
