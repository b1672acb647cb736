import { InputError } from '@oodseg/core';

/** The values of one tensor, and its shape. */
export interface TargetArray {
  readonly data: Float32Array | Int32Array | Uint8Array;
  readonly shape: number[];
}

/** What losses need of one crop besides its labels, by name. A crop's size fixes the shapes. */
export type Targets = Record<string, TargetArray>;

/** A flag as a target of shape [1]. */
export function flagTarget(isSet: boolean): TargetArray {
  return { data: Float32Array.of(isSet ? 1 : 0), shape: [1] };
}

function stackNamed(name: string, crops: readonly Targets[]): TargetArray {
  const { data: first, shape } = crops[0][name];
  const SameArray = first.constructor as new (length: number) => TargetArray['data'];
  const data = new SameArray(crops.length * first.length);
  crops.forEach((targets, index) => {
    if (String(targets[name]?.shape) !== String(shape)) {
      throw new InputError(
        `The target ${name} differs in shape between crops: pad it to a shape that the crop size fixes.`,
      );
    }
    data.set(targets[name].data, index * first.length);
  });
  return { data, shape: [crops.length, ...shape] };
}

/** The targets of N crops as those of a batch: each shape gains a first axis of N. */
export function stackTargets(crops: readonly Targets[]): Targets {
  return Object.fromEntries(Object.keys(crops[0]).map((name) => [name, stackNamed(name, crops)]));
}
