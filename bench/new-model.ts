import { CITYSCAPES_CLASSES } from '@oodseg/core';
import { createModel, modelSpec, saveModel } from '@oodseg/models';

/** As many as CamVid has. */
const CLASSES = CITYSCAPES_CLASSES.slice(0, 11);

/** An untrained two-head ladder, for both sides to load. */
export async function saveNewModel(backbone: string, folder: string): Promise<void> {
  const model = await createModel(modelSpec({ classes: CLASSES, backbone }), {
    seed: 0,
    weights: 'none',
  });
  await saveModel(model, folder);
  model.dispose();
}
