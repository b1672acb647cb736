import type * as tf from '@tensorflow/tfjs-core';

export type KernelCall = Parameters<tf.KernelFunc>[0];

/** Kernels take their tensors by name or as a list, and a few take a list under a name. */
export function mapInputs<Mapped>(
  inputs: tf.NamedTensorInfoMap,
  map: (tensor: tf.TensorInfo) => Mapped,
): Record<string, Mapped> {
  const mapped = (Array.isArray(inputs) ? [] : {}) as Record<string, Mapped>;
  for (const [name, input] of Object.entries(inputs ?? {})) {
    if (input) mapped[name] = Array.isArray(input) ? (input.map(map) as Mapped) : map(input);
  }
  return mapped;
}

export function listInputs(inputs: tf.NamedTensorInfoMap): tf.TensorInfo[] {
  return Object.values(inputs ?? {}).flatMap((input) => input ?? []);
}
