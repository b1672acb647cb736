import * as tf from '@tensorflow/tfjs-core';
import type * as tfl from '@tensorflow/tfjs-layers';
import { BATCH_NORM_EPSILON, batchNorm, channelMoments } from '../normalization.js';
import type { BatchNormOptions } from '../normalization.js';
import { MapLayer, type CallOptions, type LayerArgs, type NormWeights } from './map-layer.js';

const DEFAULT_MOMENTUM = 0.1;

/** Arguments of `BatchNorm`. */
export interface BatchNormArgs extends LayerArgs, Omit<BatchNormOptions, 'moments'> {
  /** The weight of the **new** value in the moving statistics, as in PyTorch. Default 0.1. */
  readonly momentum?: number;
}

/** Options of `applyNorm`. `moments` are those of `x`, where the caller has them already. */
export interface ApplyNormOptions extends BatchNormOptions, Pick<BatchNormArgs, 'momentum'> {
  readonly training: boolean;
}

/**
 * One batch norm of a layer. In training it normalises by the batch's moments and moves the
 * statistics towards them. It uses the statistics and leaves them alone otherwise, and also when
 * the weights are frozen or each channel has a single value, which has no variance.
 */
export function applyNorm(
  x: tf.Tensor4D,
  weights: NormWeights,
  options: ApplyNormOptions,
): tf.Tensor4D {
  const { training, momentum = DEFAULT_MOMENTUM } = options;
  const { gamma, beta, movingMean, movingVariance } = weights;
  const read = (weight: tfl.LayerVariable): tf.Tensor1D => weight.read() as tf.Tensor1D;
  const move = (statistic: tfl.LayerVariable, target: tf.Tensor, correction: number): void => {
    const kept = tf.mul(statistic.read(), 1 - momentum);
    statistic.write(tf.add(kept, tf.mul(target, momentum * correction)));
  };
  const count = x.size / x.shape[3];
  return tf.tidy(() => {
    let moments = { mean: read(movingMean), variance: read(movingVariance) };
    if (training && !weights.isFrozen() && count > 1) {
      moments = options.moments ?? channelMoments(x);
      move(movingMean, moments.mean, 1);
      move(movingVariance, moments.variance, count / (count - 1));
    }
    return batchNorm(x, read(gamma), read(beta), { ...options, moments });
  });
}

/**
 * {@link batchNorm} as a layer, from [N, H, W, C] to the same, with an optional ReLU in the same
 * pass. As in PyTorch, training moves each statistic by momentum·(the batch's − its own). Its
 * weights are `gamma`, `beta`, `moving_mean` and `moving_variance` (unbiased). Freezing it freezes
 * all four.
 */
export class BatchNorm extends MapLayer {
  static readonly className = 'OodsegBatchNorm';
  private readonly options;
  declare private norm: NormWeights;

  constructor(args: BatchNormArgs = {}) {
    super(args);
    const { relu = false, momentum = DEFAULT_MOMENTUM, epsilon = BATCH_NORM_EPSILON } = args;
    tf.util.assert(
      momentum >= 0 && momentum <= 1 && epsilon > 0,
      () => `Layer ${this.name}: momentum must be in [0, 1] and epsilon positive.`,
    );
    this.options = { relu, momentum, epsilon };
  }

  override build(inputShape: tfl.Shape): void {
    this.norm = this.addNorm('', this.inputChannels(inputShape));
    this.built = true;
  }

  protected transform(x: tf.Tensor4D, training: boolean, call: CallOptions): tf.Tensor4D {
    const { momentum = this.options.momentum } = call;
    return applyNorm(x, this.norm, { ...this.options, training, momentum });
  }

  override getConfig(): tf.serialization.ConfigDict {
    return { ...super.getConfig(), ...this.options };
  }
}
tf.serialization.registerClass(BatchNorm);
