import type * as tf from '@tensorflow/tfjs-core';
import { InputError } from '@oodseg/core';

function describe(tensor: tf.Tensor): string {
  return `${tensor.dtype} [${tensor.shape.join(', ')}]`;
}

/** Refuses labels that are not int32 N×H×W. */
export function checkLabels(labels: tf.Tensor): void {
  if (labels.rank !== 3 || labels.dtype !== 'int32') {
    throw new InputError(`The labels are ${describe(labels)}: pass int32 labels shaped N×H×W.`);
  }
}

/** Refuses logits that are not N×h×w×C with the batch size of `truth`. */
export function checkLogits(logits: tf.Tensor, truth: tf.Tensor): void {
  if (logits.rank !== 4 || logits.shape[0] !== truth.shape[0]) {
    throw new InputError(
      `The logits are ${describe(logits)} for labels of ${describe(truth)}: pass logits shaped N×h×w×C with the same N.`,
    );
  }
}

/** Refuses a stride that is not a positive whole number. */
export function checkStride(stride: number): void {
  if (!Number.isInteger(stride) || stride < 1) {
    throw new InputError(`The stride is ${stride}: give a whole number of 1 or more.`);
  }
}

/** Refuses anything but one finite, non-negative weight for each class. */
export function checkClassWeights(weights: readonly number[], classCount: number): void {
  if (weights.length !== classCount || !weights.every((w) => Number.isFinite(w) && w >= 0)) {
    throw new InputError(
      `classWeights is [${weights.join(', ')}]: give ${classCount} finite weights of 0 or more, one for each class.`,
    );
  }
}
