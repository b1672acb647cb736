import { libraryFor } from './library.js';

export { PRETRAINED_NAMES } from './library.js';
export type { PretrainedName, PretrainedOptions, PretrainedPredictor } from './library.js';
export const { pretrainedFile, loadPretrained, createPretrainedPredictor } = libraryFor(
  (url) => url.href,
);
