import { lookUp } from '@oodseg/core';

// Bundlers copy a file only if its address is written out like this.
const FILES = {
  'built-in': new URL('../weights/built-in.safetensors', import.meta.url),
  strong: new URL('../weights/strong.safetensors', import.meta.url),
};

/** `built-in` needs no download. `strong` is slower, and fetches its backbone from the hub once. */
export type PretrainedName = keyof typeof FILES;

/** The names of the trained models. The first is the default. */
export const PRETRAINED_NAMES = Object.keys(FILES) as readonly PretrainedName[];

/** Where this package has a trained model's packed file. */
export function addressOf(name: PretrainedName = 'built-in'): URL {
  return lookUp('pretrained model', FILES, name);
}
