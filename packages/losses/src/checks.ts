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

/** Refuses anything but one finite, non-negative weight for each class. */
export function checkClassWeights(weights: readonly number[], classCount: number): void {
  if (weights.length !== classCount || !weights.every((w) => Number.isFinite(w) && w >= 0)) {
    throw new InputError(
      `classWeights is [${weights.join(', ')}]: give ${classCount} finite weights of 0 or more, one for each class.`,
    );
  }
}

/** Refuses logits that are not `count` wide. `wanted` completes "pass …". */
export function checkChannels(logits: tf.Tensor4D, count: number, wanted: string): void {
  if (logits.shape[3] !== count) {
    throw new InputError(`The logits have ${logits.shape[3]} channels: pass ${wanted}.`);
  }
}

/** Refuses logits that are not those of an outlier head. */
export function checkOutlierHead(logits: tf.Tensor4D): void {
  checkChannels(logits, 2, "an outlier head's 2 (inlier, outlier)");
}

/** Refuses logits that have no room for a known class and the outlier class. */
export function checkOutlierClass(logits: tf.Tensor4D): void {
  if (logits.shape[3] < 2) {
    throw new InputError('The logits have 1 channel: pass C + 1, with the outlier class last.');
  }
}

/** Refuses an option that is not a finite number of at least `least`. */
export function checkNumber(name: string, value: number, least = -Infinity): void {
  if (!Number.isFinite(value) || value < least) {
    const bound = least === -Infinity ? '' : ` of ${least} or more`;
    throw new InputError(`${name} is ${value}: give a finite number${bound}.`);
  }
}

/** Refuses a tensor of another shape than `wanted`, where a name stands for any length. */
export function checkShape(name: string, { shape }: tf.Tensor, wanted: (number | string)[]): void {
  const fits = wanted.every((side, axis) => typeof side === 'string' || side === shape[axis]);
  if (!fits || shape.length !== wanted.length) {
    throw new InputError(
      `The shape of ${name} is [${shape.join(', ')}]: pass ${wanted.join('×')}.`,
    );
  }
}
