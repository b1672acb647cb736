import * as tf from '@tensorflow/tfjs-core';
import { activate, ACTIVATIONS, type ActivationName } from '../activations.js';
import { MapLayer, type LayerArgs } from './map-layer.js';

/** Arguments of `Activation`. */
export interface ActivationArgs extends LayerArgs {
  readonly activation: ActivationName;
}

/** {@link activate} as a layer, from [N, H, W, C] to the same. */
export class Activation extends MapLayer {
  static readonly className = 'OodsegActivation';
  private readonly activation: ActivationName;

  constructor(args: ActivationArgs) {
    super(args);
    tf.util.assert(
      Object.hasOwn(ACTIVATIONS, args.activation),
      () =>
        `Layer ${this.name}: activation must be one of ${Object.keys(ACTIVATIONS).join(', ')}, ` +
        `not ${args.activation}.`,
    );
    this.activation = args.activation;
  }

  protected transform(x: tf.Tensor4D): tf.Tensor4D {
    return activate(x, this.activation);
  }

  override getConfig(): tf.serialization.ConfigDict {
    return { ...super.getConfig(), activation: this.activation };
  }
}
tf.serialization.registerClass(Activation);
