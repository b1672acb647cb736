import { allFinite, InputError } from '@oodseg/core';
import { hubFile, readSafetensors, type NamedArrays } from '@oodseg/io';
import * as tf from '@tensorflow/tfjs-core';
import type { Backbone } from './backbone.js';
import { refuseLookalike } from './lookalikes.js';
import { fromTimmOrder, timmKey, timmShape } from './timm-layout.js';

/**
 * Loads `'imagenet'` weights from the Hugging Face hub (once; later from its cache), or a
 * safetensors file with timm's names. A file that does not fit leaves the backbone as it was.
 */
export async function loadBackboneWeights(backbone: Backbone, source: string): Promise<void> {
  const path = source === 'imagenet' ? await imagenetFile(backbone) : source;
  const { tensors } = await readSafetensors(path);
  if (backbone.definition.hasLookalikes) await refuseLookalike(backbone, tensors, path);
  setBackboneWeights(backbone, tensors, path);
}

/** As `loadBackboneWeights`, from a timm checkpoint in memory. `source` names it in errors. */
export function setBackboneWeights(backbone: Backbone, tensors: NamedArrays, source: string): void {
  const refuse = (fault: string): InputError =>
    new InputError(
      `${source} does not fit the backbone ${backbone.name}: ${fault}. ` +
        `Give a safetensors file like that of ${backbone.definition.hubRepo ?? backbone.name}, or choose the backbone that it holds.`,
    );
  const weights = new Map(backbone.model.weights.map((weight) => [timmKey(weight), weight]));
  const updates = [...weights].map(([key, weight]) => {
    const tensor = tensors.get(key);
    if (!tensor) throw refuse(`it has no tensor ${key}`);
    if (!tf.util.arraysEqual(tensor.shape, timmShape(weight))) {
      throw refuse(`${key} is [${tensor.shape}] instead of [${timmShape(weight)}]`);
    }
    if (!allFinite(tensor.data)) {
      throw new InputError(`${source}: ${key} holds NaN or infinity. Give an undamaged file.`);
    }
    return { weight, tensor };
  });
  // A deeper network of the same family has every tensor of a shallower one.
  const surplus = [...tensors.keys()].find((key) => !weights.has(key) && !isUnused(backbone, key));
  if (surplus !== undefined) throw refuse(`it has the extra tensor ${JSON.stringify(surplus)}`);

  for (const { weight, tensor } of updates) {
    const values = fromTimmOrder(tensor.data, tensor.shape);
    tf.tidy(() => void weight.write(tf.tensor(values, weight.read().shape)));
  }
}

function imagenetFile({ name, definition }: Backbone): Promise<string> {
  if (definition.hubRepo) return hubFile(definition.hubRepo, 'model.safetensors');
  throw new InputError(
    `The backbone ${name} has no ImageNet weights: train it from scratch (weights "none"), ` +
      'give a safetensors file, or choose another backbone.',
  );
}

function isUnused({ definition }: Backbone, key: string): boolean {
  return key.endsWith('.num_batches_tracked') || definition.classifierKeys.test(key);
}
