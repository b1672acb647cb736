import { InputError, isInputError, type RgbImage } from '@oodseg/core';
import { createPredictor, thresholdOf, trainedTasks } from '@oodseg/models';
import type { Model, Prediction, PredictorOptions } from '@oodseg/models';
import type { Legend } from './legend.js';

/** A model that several loops can share, each decoding or encoding while another's image runs. */
export interface ModelQueue {
  readonly score: string;
  /** Waits its turn. `name` appears in errors. */
  predict(image: RgbImage, name: string): Promise<Prediction>;
  dispose(): void;
}

/** The legend of a model's predictions with this score. */
export async function legendOf(model: Model, score?: string): Promise<Legend> {
  const classes = model.spec.classes.map(({ name }) => name);
  const { instances: findsKnownObjects } = await trainedTasks(model);
  return { classes, outlierThreshold: thresholdOf(model, score), findsKnownObjects };
}

/** Runs `model` on one image at a time, in the order of the calls. */
export function createModelQueue(model: Model, options: PredictorOptions): ModelQueue {
  const predictor = createPredictor(model, options);
  let idle: Promise<unknown> = Promise.resolve();
  return {
    score: predictor.score,
    predict(image, name) {
      const prediction = idle.then(() => predictor.predict(image));
      idle = Promise.allSettled([prediction]);
      return prediction.catch((error: unknown) => {
        throw isInputError(error) ? new InputError(`${name}: ${error.message}`) : error;
      });
    },
    dispose: () => predictor.dispose(),
  };
}
