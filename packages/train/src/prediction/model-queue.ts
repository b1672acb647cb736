import { InputError, isInputError, type RgbImage, type Size } from '@oodseg/core';
import { createPredictor, thresholdOf, trainedTasks } from '@oodseg/models';
import type { Draft, Layout, Model, Prediction, PredictorOptions } from '@oodseg/models';
import type { Legend } from './legend.js';

/** A model that several loops can share, each decoding or encoding while another's image runs. */
export interface ModelQueue {
  readonly score: string;
  /** Waits its turn. `name` appears in errors. */
  predict(image: RgbImage, name: string): Promise<Prediction>;
  /** As a predictor's, in turn. */
  draft(input: RgbImage, layout: Layout, name: string): Promise<Draft>;
  layoutOf(size: Size, name: string): Layout;
  dispose(): void;
}

/** The second is already queued on the device while the results of the first are read. */
const IMAGES_IN_MODEL = 2;

/** The legend of a model's predictions with this score. */
export async function legendOf(model: Model, score?: string): Promise<Legend> {
  const classes = model.spec.classes.map(({ name }) => name);
  const { instances: findsKnownObjects } = await trainedTasks(model);
  return { classes, outlierThreshold: thresholdOf(model, score), findsKnownObjects };
}

function named(name: string, error: unknown): unknown {
  return isInputError(error) ? new InputError(`${name}: ${error.message}`) : error;
}

/** Runs `model` on images in the order of the calls. */
export function createModelQueue(model: Model, options: PredictorOptions): ModelQueue {
  const predictor = createPredictor(model, options);
  let turns = new Array<Promise<unknown>>(IMAGES_IN_MODEL).fill(Promise.resolve());
  function inTurn<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
    const result = turns[0].then(work);
    turns = [...turns.slice(1), Promise.allSettled([result]).then(() => undefined)];
    return result.catch((error: unknown) => Promise.reject(named(name, error)));
  }
  return {
    score: predictor.score,
    predict: (image, name) => inTurn(name, () => predictor.predict(image)),
    draft: (input, layout, name) => inTurn(name, () => predictor.draft(input, layout)),
    layoutOf(size, name) {
      try {
        return predictor.layoutOf(size);
      } catch (error) {
        throw named(name, error);
      }
    },
    dispose: () => predictor.dispose(),
  };
}
