import * as tf from '@tensorflow/tfjs-core';
import { InputError, MAX_CLASSES } from '@oodseg/core';
import { checkClassWeights } from './checks.js';
import { weightedMean } from './means.js';
import { sumOverClasses } from './planes.js';

type Groups = readonly (readonly number[])[];

const LABEL_COUNT = 256;
/** Far below any logit, and finite, so that nothing becomes NaN. */
const RULED_OUT = -1e4;

function checkGroups(groups: Groups, classCount: number): void {
  const isClass = (label: number): boolean =>
    Number.isInteger(label) && label >= 0 && label < classCount;
  const areValid = groups.every((group) => group.length > 0 && group.every(isClass));
  if (areValid && classCount + groups.length <= MAX_CLASSES) return;
  throw new InputError(
    `labelGroups is ${JSON.stringify(groups)}: give up to ${MAX_CLASSES - classCount} lists of classes from 0 to ${classCount - 1}, none empty.`,
  );
}

/** The shares of a softmax over planes, and its log-sum-exp. */
function softmaxOf(planes: tf.Tensor): { shares: tf.Tensor; logSum: tf.Tensor } {
  const top = tf.max(planes, 1, true);
  const exponentials = tf.exp(tf.sub(planes, top));
  const total = sumOverClasses(exponentials);
  return { shares: tf.div(exponentials, total), logSum: tf.add(tf.log(total), top) };
}

/** −ln Σ p_c over the classes whose `bias` is 0. The gradient is the difference of two softmaxes. */
function groupLoss(planes: tf.Tensor4D, bias: tf.Tensor): tf.Tensor {
  return tf.customGrad((...args) => {
    const [scores, save] = args as [tf.Tensor4D, tf.GradSaveFunc];
    const [all, allowed] = [softmaxOf(scores), softmaxOf(tf.add(scores, bias))];
    save([tf.sub(all.shares, allowed.shares)]);
    return {
      value: tf.sub(all.logSum, allowed.logSum),
      gradFunc: (upstream: tf.Tensor, [slope]: tf.Tensor[]) => tf.mul(slope, upstream),
    };
  })(planes);
}

/** Cross-entropy from planes of logits, where label C + i stands for the classes `groups[i]`. */
export function partialCrossEntropy(
  planes: tf.Tensor4D,
  labels: tf.Tensor3D,
  groups: Groups,
  classWeights: readonly number[] = Array(planes.shape[1]).fill(1),
): tf.Scalar {
  const [count, classCount, height, width] = planes.shape;
  checkGroups(groups, classCount);
  checkClassWeights(classWeights, classCount);
  const classes = [...classWeights.keys()];
  const allowed = Array.from({ length: LABEL_COUNT }, (_, label) =>
    label < classCount ? [label] : [...new Set(groups[label - classCount] ?? classes)],
  );
  const biases = allowed.map((some) => classes.map((one) => (some.includes(one) ? 0 : RULED_OUT)));
  const weights = allowed.map((some) =>
    some.length === classCount
      ? 0
      : some.reduce((sum, one) => sum + classWeights[one], 0) / some.length,
  );
  const flat = tf.reshape(labels, [-1]);
  const bias = tf.reshape(tf.gather(tf.tensor2d(biases), flat), [count, height, width, classCount]);
  return weightedMean(
    groupLoss(planes, tf.transpose(bias, [0, 3, 1, 2])),
    tf.reshape(tf.gather(tf.tensor1d(weights), flat), [count, 1, height, width]),
  );
}
