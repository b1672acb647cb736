import * as tf from '@tensorflow/tfjs-core';
import { keyOfText } from '../hash.js';
import { dropout } from '../noise.js';
import { MapLayer, type CallOptions, type LayerArgs } from './map-layer.js';

/** Arguments of `Dropout`. */
export interface DropoutArgs extends LayerArgs {
  /** The share of values that are zeroed, in [0, 1). */
  readonly rate: number;
}

/** The seed of the part called `name`, from the int32 scalar that a whole network shares. */
export function seedFor(seed: tf.Scalar, name: string): tf.Scalar {
  // 23 bits, which stay exact on backends that keep integers as floats.
  return tf.tidy(() => tf.add(seed, tf.scalar(keyOfText(name) >>> 9, 'int32')));
}

/**
 * `dropout` as a layer. It is on whenever its model is called with `{ seed }`, an int32 scalar, in
 * training or not, and off otherwise. The mask depends on that seed and the layer's name alone.
 */
export class Dropout extends MapLayer {
  static readonly className = 'OodsegDropout';
  private readonly rate: number;

  constructor(args: DropoutArgs) {
    super(args);
    this.rate = args.rate;
  }

  protected transform(x: tf.Tensor4D, _training: boolean, { seed }: CallOptions): tf.Tensor4D {
    return seed ? dropout(x, this.rate, seedFor(seed, this.name)) : tf.clone(x);
  }

  override getConfig(): tf.serialization.ConfigDict {
    return { ...super.getConfig(), rate: this.rate };
  }
}
tf.serialization.registerClass(Dropout);
