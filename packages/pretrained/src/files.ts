// Also the entry `@oodseg/pretrained/files`, which does not load TensorFlow.js.
import { fileURLToPath } from 'node:url';
import { addressOf, type PretrainedName } from './addresses.js';

export { PRETRAINED_NAMES, type PretrainedName } from './addresses.js';

/** The path of a trained model's packed file (in a browser, its URL), as `train` takes in `from`. */
export function pretrainedFile(name?: PretrainedName): string {
  return fileURLToPath(addressOf(name));
}
