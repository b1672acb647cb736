import { classesFromNames } from '@oodseg/core';
import { createModel, createPredictor, modelSpec, type ModelSpecOptions } from '@oodseg/models';
import { seededValues } from '../gradients.js';

const SIZE = { height: 45, width: 61 };

/** A two-head model that is small enough for tfjs's cpu backend. */
export const SMALL_MODEL: ModelSpecOptions = {
  classes: classesFromNames(['a', 'b', 'c']),
  backbone: 'tiny',
  ladder: { pyramid: 8, pyramidLevel: 4, blocks: [8, 8, 8] },
};

/** The predictor on one image: its outlier scores, its confidences and its share of each class. */
export async function runPredictionCase(): Promise<ArrayLike<number>[]> {
  const model = await createModel(modelSpec(SMALL_MODEL), { seed: 1, weights: 'none' });
  const predictor = createPredictor(model, { confidence: true });
  const data = Uint8Array.from(seededValues(3 * SIZE.height * SIZE.width, 2), (x) => 128 + 127 * x);
  try {
    const { classes, outlier, confidence } = await predictor.predict({ ...SIZE, data });
    // Rounding may tip a pixel between two classes, so they are compared in bulk.
    const shares = SMALL_MODEL.classes.map(
      (_, index) => classes.data.filter((label) => label === index).length / classes.data.length,
    );
    return [outlier.data, confidence!.data, shares];
  } finally {
    predictor.dispose();
    model.dispose();
  }
}
