import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import type { RgbImage } from '@oodseg/core';
import { decodePhoto, readPhoto } from '@oodseg/io';
import { createPredictor, loadPackedModel, type Model } from '@oodseg/models';
import type { Prediction, PredictorOptions } from '@oodseg/models';
import type { PretrainedName } from './addresses.js';

/** Options of `createPretrainedPredictor`. */
export interface PretrainedOptions extends PredictorOptions {
  /** Default: `built-in`. */
  readonly model?: PretrainedName;
}

/** A trained model, ready to run. */
export interface PretrainedPredictor {
  /** Its `spec.classes` are the 19 of Cityscapes. */
  readonly model: Model;
  /** @param photo Pixels, a file (in a browser, a URL), or the bytes of a file. */
  predict(photo: RgbImage | string | Uint8Array): Promise<Prediction>;
  /** Frees the model and its programs. */
  dispose(): void;
}

/** What this package offers. `index.ts` describes each. */
export interface Library {
  loadPretrained(name?: PretrainedName): Promise<Model>;
  createPretrainedPredictor(options?: PretrainedOptions): Promise<PretrainedPredictor>;
}

function pixelsOf(photo: RgbImage | string | Uint8Array): RgbImage | Promise<RgbImage> {
  if (typeof photo === 'string') return readPhoto(photo);
  return photo instanceof Uint8Array ? decodePhoto(photo, 'The photo') : photo;
}

/** The library for a platform that reads each model at `pretrainedFile(name)`. */
export function libraryFor(pretrainedFile: (name?: PretrainedName) => string): Library {
  async function loadPretrained(name?: PretrainedName): Promise<Model> {
    const file = pretrainedFile(name);
    if (!tf.getBackend()) await useBackend('auto');
    return loadPackedModel(file);
  }

  return {
    loadPretrained,
    async createPretrainedPredictor({ model: name, ...options } = {}) {
      const model = await loadPretrained(name);
      try {
        const predictor = createPredictor(model, options);
        return {
          model,
          predict: async (photo) => predictor.predict(await pixelsOf(photo)),
          dispose() {
            predictor.dispose();
            model.dispose();
          },
        };
      } catch (error) {
        model.dispose();
        throw error;
      }
    },
  };
}
