import * as tf from '@tensorflow/tfjs-core';
import type * as tfl from '@tensorflow/tfjs-layers';
import { applyNorm, batchNorm, channelMoments, MapLayer } from '@oodseg/ops';
import type { CallOptions, NormWeights } from '@oodseg/ops';

/** What a caller may pass to a model with batch norm over regions, such as a mask head. */
export interface RegionCallOptions extends CallOptions {
  /** For each region, 1 if it is real and 0 if it is padding. Default: all are real. */
  readonly regionWeights?: tf.Tensor1D;
}

/**
 * `BatchNorm` for a batch of regions of which some are padding. Those count neither in the batch's
 * moments nor in the moving statistics, which a batch of nothing but padding leaves alone.
 */
export class RegionNorm extends MapLayer {
  static readonly className = 'OodsegRegionNorm';
  declare private norm: NormWeights;

  override build(inputShape: tfl.Shape): void {
    this.norm = this.addNorm('', this.inputChannels(inputShape));
    this.built = true;
  }

  protected transform(x: tf.Tensor4D, training: boolean, call: RegionCallOptions): tf.Tensor4D {
    const { regionWeights, momentum = 0.1 } = call;
    if (!training || !regionWeights || this.norm.isFrozen()) {
      return applyNorm(x, this.norm, { training, momentum });
    }
    const [regions, height, width] = x.shape;
    const rows = tf.mul(tf.reshape(x, [regions, -1]), tf.expandDims(regionWeights, 1));
    const real = tf.reshape<tf.Rank.R4>(rows, x.shape);

    // The padding is zeros now, so it only dilutes the means of x and x².
    const realRegions = tf.sum(regionWeights);
    const dilution = tf.div(regions, tf.maximum(realRegions, 1));
    const diluted = channelMoments(real);
    const mean = tf.mul<tf.Tensor1D>(diluted.mean, dilution);
    const meanSquare = tf.mul(tf.add(diluted.variance, tf.square(diluted.mean)), dilution);
    const variance = tf.relu(tf.sub<tf.Tensor1D>(meanSquare, tf.square(mean)));

    const { gamma, beta, movingMean, movingVariance } = this.norm;
    const rate = tf.mul(tf.minimum(realRegions, 1), momentum);
    const move = (statistic: tfl.LayerVariable, target: tf.Tensor): unknown =>
      statistic.write(tf.add(statistic.read(), tf.mul(tf.sub(target, statistic.read()), rate)));
    const count = tf.maximum(tf.mul(realRegions, height * width), 2);
    move(movingMean, mean);
    move(movingVariance, tf.mul(variance, tf.div(count, tf.sub(count, 1))));
    const [scale, shift] = [gamma, beta].map((weight) => weight.read() as tf.Tensor1D);
    return batchNorm(real, scale, shift, { moments: { mean, variance } });
  }
}
tf.serialization.registerClass(RegionNorm);
