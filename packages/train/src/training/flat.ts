// Many tensors as one vector, and back.
import * as tf from '@tensorflow/tfjs-core';

/** The name and shape of each tensor in a flat vector, in order. */
export type Layout = readonly (readonly [name: string, shape: number[]])[];

export function layoutOf(tensors: Readonly<tf.NamedTensorMap>): Layout {
  return Object.entries(tensors).map(([name, { shape }]) => [name, shape]);
}

export function flatten(tensors: Readonly<tf.NamedTensorMap>): tf.Tensor1D {
  return tf.concat(Object.values(tensors).map((x) => tf.reshape<tf.Rank.R1>(x, [-1])));
}

export function unflatten(flat: tf.Tensor1D, layout: Layout): tf.NamedTensorMap {
  const pieces = tf.split(
    flat,
    layout.map(([, shape]) => tf.util.sizeFromShape(shape)),
  );
  return Object.fromEntries(
    layout.map(([name, shape], at) => [name, tf.reshape(pieces[at], shape)]),
  );
}
