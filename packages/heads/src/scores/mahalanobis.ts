import * as tf from '@tensorflow/tfjs-core';
import { checkChannels } from './arithmetic.js';

/** Gaussians of one shared covariance Σ, fitted to the inlier features of K classes. */
export interface MahalanobisStatistics {
  /** K×F. */
  readonly means: tf.Tensor2D;
  /** F×F: any W with W·Wᵀ = Σ⁻¹. */
  readonly whitening: tf.Tensor2D;
}

/**
 * The squared Mahalanobis distance to the nearest class (Lee et al. 2018),
 * min_c (f − μ_c)ᵀΣ⁻¹(f − μ_c): N×h×w×F features to N×h×w.
 */
export function mahalanobisScore(
  features: tf.Tensor4D,
  { means, whitening }: MahalanobisStatistics,
): tf.Tensor3D {
  const [count, height, width, channels] = features.shape;
  checkChannels(features, means.shape[1], 'the features that the statistics describe');
  return tf.tidy(() => {
    // |z − m|² = |z|² − 2z·m + |m|² needs no map for each class. Centring keeps its terms small.
    const centre = tf.mean(means, 0);
    const whiten = (rows: tf.Tensor): tf.Tensor2D => tf.matMul(tf.sub(rows, centre), whitening);
    const [z, m] = [whiten(tf.reshape(features, [-1, channels])), whiten(means)];
    const byClass = tf.add(tf.matMul(z, tf.mul(m, -2), false, true), tf.sum(tf.square(m), 1));
    const distances = tf.relu(tf.add(tf.sum(tf.square(z), 1), tf.min(byClass, 1)));
    return tf.reshape<tf.Rank.R3>(distances, [count, height, width]);
  });
}
