// What several scores share. These make intermediate tensors: call them inside a tidy.
import * as tf from '@tensorflow/tfjs-core';
import { InputError } from '@oodseg/core';
import { untaped } from '@oodseg/ops';

/** exp(±80) is a normal float32, also after a division by the number of classes. */
const MAX_EXPONENT = 80;

/** 1 at the first maximum along the last axis, else 0. */
export function winnerMask<T extends tf.Tensor>(values: T): T {
  const last = values.rank - 1;
  return untaped(() => {
    const places = tf.range(0, values.shape[last], 1, 'int32');
    return tf.cast(tf.equal<T>(tf.expandDims(tf.argMax(values, last), last), places), 'float32');
  });
}

/** s − max s, but no lower than exp can take. */
export function belowMaximum(logits: tf.Tensor4D): tf.Tensor4D {
  return tf.maximum(tf.sub(logits, tf.max(logits, 3, true)), -MAX_EXPONENT);
}

/** ln Σ exp(s) over the classes. */
export function logSumExp(logits: tf.Tensor4D): tf.Tensor3D {
  return tf.add(tf.max(logits, 3), tf.log(tf.sum(tf.exp(belowMaximum(logits)), 3)));
}

/** σ(x). Runtimes approximate `tf.sigmoid` to an absolute error, which would tie all small values. */
export function sigmoid<T extends tf.Tensor>(x: T): T {
  return tf.div(1, tf.add(tf.exp(tf.minimum(tf.neg(x), MAX_EXPONENT)), 1));
}

/** Refuses a map without the channels that `wanted` describes. */
export function checkChannels(map: tf.Tensor4D, channels: number, wanted: string): void {
  if (map.rank === 4 && map.shape[3] === channels) return;
  throw new InputError(
    `A map has the shape [${map.shape.join(', ')}]: pass ${wanted}, N×H×W×${channels}.`,
  );
}

/** Refuses a temperature that logits cannot be divided by. */
export function checkTemperature(temperature: number): void {
  if (temperature > 0 && Number.isFinite(temperature)) return;
  throw new InputError(`The temperature is ${temperature}: give a positive number.`);
}
