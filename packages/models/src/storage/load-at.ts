import type { Safetensors } from '@oodseg/io';
import type { Model } from '../model.js';
import { isPackedFile } from './file-names.js';
import { loadFolder } from './format.js';
import { unpackedModel } from './packed.js';

/** The model in a folder or a packed file, with the first message of `@oodseg/models/weights-worker`. */
export async function loadModelAt(path: string, weights: Promise<Safetensors>): Promise<Model> {
  return isPackedFile(path) ? unpackedModel(await weights, path) : loadFolder(path, () => weights);
}
