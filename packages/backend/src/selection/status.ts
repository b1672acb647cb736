import * as tf from '@tensorflow/tfjs-core';
import { firstLine } from './errors.js';
import { backendNames } from './start.js';
import { describeBackend, useBackend } from './use-backend.js';

/** What one backend can do here. */
export interface BackendStatus {
  readonly name: string;
  /** Whether a convolution gave the right values. */
  readonly predicts: boolean;
  /** Whether its gradients were right too. */
  readonly trains: boolean;
  /** What it runs on, or else why it does not work and how to get it. */
  readonly detail: string;
}

/** A 2×2 filter of ones slid over the numbers 1 to 9, worked out by hand. */
const OUTPUT = [12, 16, 24, 28];
const GRADIENTS = [1, 2, 1, 2, 4, 2, 1, 2, 1, ...OUTPUT];

function operands(): tf.Tensor4D[] {
  return [tf.tensor4d([1, 2, 3, 4, 5, 6, 7, 8, 9], [1, 3, 3, 1]), tf.ones([2, 2, 1, 1])];
}

function convolve(...[x, filter]: tf.Tensor[]): tf.Tensor {
  return tf.conv2d(x as tf.Tensor4D, filter as tf.Tensor4D, 1, 'valid');
}

async function verify(compute: () => tf.Tensor[], expected: readonly number[]): Promise<void> {
  const tensors = tf.tidy(compute);
  const read = Promise.all(tensors.map((tensor) => tensor.data()));
  const values = (await read.finally(() => tf.dispose(tensors))).flatMap((data) => [...data]);
  if (!expected.every((value, at) => Math.abs(values[at] - value) < 1e-2)) {
    throw new Error(`A test convolution gave ${values.join()} in place of ${expected.join()}.`);
  }
}

async function statusOf(name: string): Promise<BackendStatus> {
  try {
    await useBackend(name);
    await verify(() => [convolve(...operands())], OUTPUT);
  } catch (error) {
    const detail = firstLine(error).replace(`The ${name} backend cannot start. `, '');
    return { name, predicts: false, trains: false, detail };
  }
  const backward = (): tf.Tensor[] =>
    tf.grads((...xs: tf.Tensor[]) => tf.sum(convolve(...xs)))(operands());
  const trains = await verify(backward, GRADIENTS).then(
    () => true,
    () => false,
  );
  return { name, predicts: true, trains, detail: describeBackend() };
}

/**
 * Tries every backend with a real forward and backward pass. The one that was active is active
 * again afterwards; run nothing else meanwhile.
 */
export async function backendStatuses(): Promise<BackendStatus[]> {
  // tfjs-core's Node bundle registers no gradients; loading tfjs-layers does.
  await import('@tensorflow/tfjs-layers');
  const previous = tf.getBackend();
  const statuses: BackendStatus[] = [];
  for (const name of backendNames()) statuses.push(await statusOf(name));
  await useBackend(previous ?? 'auto');
  return statuses;
}
