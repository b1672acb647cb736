import { addressOf, type PretrainedName } from './addresses.js';
import { libraryFor } from './library.js';

export { PRETRAINED_NAMES, type PretrainedName } from './addresses.js';
export type { PretrainedOptions, PretrainedPredictor } from './library.js';

export const pretrainedFile = (name?: PretrainedName): string => addressOf(name).href;
export const { loadPretrained, createPretrainedPredictor } = libraryFor(pretrainedFile);
