import * as tf from '@tensorflow/tfjs-core';
import { seededTensor } from '../gradients.js';

export interface FusedCase {
  readonly name: string;
  /** How many kernels of ours the program should launch, by the start of their name. */
  readonly kernels: Readonly<Record<string, number>>;
  /** The largest relative L2 error of any output in bfloat16. */
  readonly tolerance: number;
  create(): {
    inputs: tf.Tensor[];
    run(...inputs: tf.Tensor[]): tf.Tensor[];
    /** Variables to compare after the run, besides its outputs. */
    state?: tf.Variable[];
    dispose?(): void;
  };
}

/** Multiples of 1/64, which bfloat16 holds exactly: both precisions then gate the same pixels. */
export function exact(shape: number[], seed: number): tf.Tensor {
  return tf.tidy(() => tf.div(tf.round(tf.mul(seededTensor(shape, seed), 64)), 64));
}
