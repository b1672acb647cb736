import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { Random } from '@oodseg/core';
import {
  Conv,
  normalKl,
  normalNoise,
  seedFor,
  type CallOptions,
  type LayerArgs,
} from '@oodseg/ops';
import { channelsOf, connect, type PartOptions } from '../blocks.js';

const LOG_VARIANCE_LIMIT = 10;
const INITIAL_LOG_VARIANCE = -4;

function clamped(logVariance: tf.Tensor): tf.Tensor {
  return tf.clipByValue(logVariance, -LOG_VARIANCE_LIMIT, LOG_VARIANCE_LIMIT);
}

function twoMaps(): tfl.InputSpec[] {
  return [new tfl.InputSpec({ ndim: 4 }), new tfl.InputSpec({ ndim: 4 })];
}

/** Arguments of {@link GaussianSample}. */
export interface GaussianSampleArgs extends LayerArgs {
  /** Of the noise in training calls that bring no seed of their own. Default: 0. */
  readonly seed?: number;
}

/**
 * Takes `[μ, v]`, both N×h×w×F, and gives z = μ + exp(v/2)·ε, with v clamped to ±10. The noise ε
 * depends on the `{ seed }` of the call and the layer's name alone. Without a seed, every training
 * call, as in `model.fit`, draws new noise, and any other call gives μ.
 */
export class GaussianSample extends tfl.layers.Layer {
  static readonly className = 'OodsegGaussianSample';
  private readonly seed: number;
  private readonly random: Random;

  constructor(args: GaussianSampleArgs = {}) {
    super(args);
    this.inputSpec = twoMaps();
    this.seed = args.seed ?? 0;
    this.random = new Random(this.seed, this.name);
  }

  override computeOutputShape([mean]: tfl.Shape[]): tfl.Shape {
    return mean;
  }

  override call(
    [mean, logVariance]: tf.Tensor[],
    { seed, training }: CallOptions & { training?: boolean },
  ): tf.Tensor {
    if (!seed && !training) return tf.clone(mean);
    return tf.tidy(() => {
      const own = seed ? seedFor(seed, this.name) : this.random.integer(2 ** 23);
      const deviation = tf.exp(tf.mul(clamped(logVariance), 0.5));
      return tf.add(mean, tf.mul(deviation, normalNoise(mean.shape, own)));
    });
  }

  override getConfig(): tf.serialization.ConfigDict {
    return { ...super.getConfig(), seed: this.seed };
  }
}
tf.serialization.registerClass(GaussianSample);

/**
 * Takes `[μ, v]`, both N×h×w×F, and gives N×1: each image's mean of the KL divergence from the
 * standard normal, ½(μ² + exp(v) − 1 − v), with v clamped to ±10.
 */
class GaussianKl extends tfl.layers.Layer {
  static readonly className = 'OodsegGaussianKl';

  constructor(args: LayerArgs = {}) {
    super(args);
    this.inputSpec = twoMaps();
  }

  override computeOutputShape([mean]: tfl.Shape[]): tfl.Shape {
    return [mean[0], 1];
  }

  override call([mean, logVariance]: tf.Tensor[]): tf.Tensor {
    return tf.tidy(() =>
      tf.reshape(tf.mean(normalKl(mean, clamped(logVariance)), [1, 2, 3]), [-1, 1]),
    );
  }
}
tf.serialization.registerClass(GaussianKl);

/** Options of {@link ilviLayer}. */
export interface IlviOptions extends PartOptions {
  /** The width of the latent map. Default: 256. */
  readonly filters?: number;
}

/**
 * Intermediate-layer variational inference (Hammam et al. 2023): two 1×1 convolutions give the mean
 * μ and the log-variance v, clamped to ±10, of a Gaussian at each cell of an N×h×w×F map.
 *
 * @returns `latent`, N×h×w×`filters`: μ + exp(v/2)·ε in training or when called with `{ seed }`, and
 * else μ. `kl`, N×1: each image's mean of ½(μ² + exp(v) − 1 − v).
 */
export function ilviLayer(
  map: tfl.SymbolicTensor,
  { name = 'ilvi', filters = 256, ...weights }: IlviOptions = {},
): { latent: tfl.SymbolicTensor; kl: tfl.SymbolicTensor } {
  channelsOf(map);
  const [toMean, toLogVariance] = ['mean', 'log_variance'].map(
    (part) =>
      new Conv({ ...weights, name: `${name}.${part}`, filters, kernelSize: 1, useBias: true }),
  );
  const gaussian = [connect(toMean, map), connect(toLogVariance, map)];
  // Little noise at first, so that it does not drown what a pretrained backbone gives.
  tf.tidy(() => void toLogVariance.weights[1].write(tf.fill([filters], INITIAL_LOG_VARIANCE)));
  return {
    latent: connect(
      new GaussianSample({ name: `${name}.sample`, seed: weights.seed }),
      ...gaussian,
    ),
    kl: connect(new GaussianKl({ name: `${name}.kl` }), ...gaussian),
  };
}
