import { join } from 'node:path';
import { useBackend } from '@oodseg/backend';
import { SCENE_CLASSES } from '@oodseg/datasets';
import { createModel, modelSpec, saveModel } from '@oodseg/models';
import { folderWith } from '#testing/folders';
import { SMALL_RUN, writeSceneFolder } from '#testing/scene-folder';

/** `data/` holds this many validation scenes, and `run/` an untrained model. */
export async function folderWithModel(scenes: number): Promise<string> {
  const dir = await folderWith();
  await writeSceneFolder(dir, { val: scenes });
  await useBackend('cpu');
  const spec = modelSpec({ ...SMALL_RUN, classes: SCENE_CLASSES });
  const model = await createModel(spec, { weights: 'none' });
  await saveModel(model, join(dir, 'run'));
  model.dispose();
  return dir;
}
