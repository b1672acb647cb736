import * as tf from '@tensorflow/tfjs-core';
import { allFinite, InputError } from '@oodseg/core';
import type { NamedArrays } from '@oodseg/io';
import type { Model } from '../model.js';
import { fingerprint } from './fingerprint.js';

type Variables = ReadonlyMap<string, tf.Variable>;

/** The values that `variables` have at the time of the call, on the host. */
export async function readVariables(variables: Variables): Promise<NamedArrays> {
  const entries = [...variables].map(async ([name, variable]) => {
    const data = await variable.data<'float32'>();
    return [name, { shape: variable.shape, data }] as const;
  });
  return new Map(await Promise.all(entries));
}

/** 16 hex digits that tell the weights of this model's backbone from any others. */
export async function backboneFingerprint(model: Model): Promise<string> {
  const variables = [...model.variables()].filter(([name]) => model.isInBackbone(name));
  return fingerprint(await readVariables(new Map(variables)));
}

/**
 * Gives each variable the tensor of its name. Nothing is assigned unless the two sets have the same
 * names and shapes and all values are finite. `file` is for error messages.
 */
export function assignVariables(variables: Variables, tensors: NamedArrays, file: string): void {
  const misfit = (name: string, fault: string): InputError =>
    new InputError(
      `${file}: tensor ${JSON.stringify(name)} ${fault}; use the weights that were saved with this model.`,
    );
  const pairs = [...variables].map(([name, variable]) => {
    const tensor = tensors.get(name);
    if (!tensor) throw misfit(name, 'is missing');
    if (!tf.util.arraysEqual(tensor.shape, variable.shape)) {
      throw misfit(name, `is [${tensor.shape.join(', ')}], not [${variable.shape.join(', ')}]`);
    }
    if (!allFinite(tensor.data)) {
      throw new InputError(
        `${file}: tensor ${JSON.stringify(name)} holds NaN or infinity; use an earlier copy, or train again with a lower learning rate.`,
      );
    }
    return { variable, tensor };
  });
  const extra = [...tensors.keys()].find((name) => !variables.has(name));
  if (extra !== undefined) throw misfit(extra, 'has no place in the model');
  for (const { variable, tensor } of pairs) {
    tf.tidy(() => variable.assign(tf.tensor(tensor.data, tensor.shape)));
  }
}
