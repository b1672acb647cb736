import type * as tf from '@tensorflow/tfjs-core';
import { InputError } from '@oodseg/core';

/** Refuses a tensor of another shape than `wanted`, where a name stands for any length. */
export function checkShape(name: string, { shape }: tf.Tensor, wanted: (number | string)[]): void {
  const fits = wanted.every((side, axis) => typeof side === 'string' || side === shape[axis]);
  if (!fits || shape.length !== wanted.length) {
    throw new InputError(
      `The shape of ${name} is [${shape.join(', ')}]: pass ${wanted.join('×')}.`,
    );
  }
}
