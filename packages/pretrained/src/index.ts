import { fileURLToPath } from 'node:url';
import { libraryFor } from './library.js';

export { PRETRAINED_NAMES } from './library.js';
export type { PretrainedName, PretrainedOptions, PretrainedPredictor } from './library.js';

const library = libraryFor(fileURLToPath);

/**
 * The path of a trained model's packed file (in a browser, its URL), as `train` takes in `from`.
 * @function
 */
export const pretrainedFile = library.pretrainedFile;

/**
 * A trained model, to predict with, evaluate or train on. It uses the active backend, and starts
 * the fastest if there is none yet.
 * @function
 */
export const loadPretrained = library.loadPretrained;

/**
 * Loads a trained model as {@link loadPretrained} does, and makes its predictor.
 * @function
 */
export const createPretrainedPredictor = library.createPretrainedPredictor;
