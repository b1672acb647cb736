import { pretrainedFile } from './files.js';
import { libraryFor } from './library.js';

export * from './files.js';
export type { PretrainedOptions, PretrainedPredictor } from './library.js';

const library = libraryFor(pretrainedFile);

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
