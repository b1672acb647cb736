import * as tf from '@tensorflow/tfjs-core';
import { Random } from '@oodseg/core';
import { generateScene, SCENE_CLASSES } from '@oodseg/datasets';
import { createModel, modelSpec, type Model, type ModelSpecOptions } from '@oodseg/models';

/**
 * A slim model with instance and depth heads that count as trained. Its weights are random, and its
 * heads' last layers are large enough to give varied classes, centres, offsets and depths.
 */
export async function objectModel(options: Partial<ModelSpecOptions> = {}): Promise<Model> {
  const spec = modelSpec({
    classes: SCENE_CLASSES,
    backbone: 'tiny',
    architecture: 'panoptic-deeplab',
    recipe: 'dirichlet',
    width: 16,
    tasks: { instances: true, depth: 'log' },
    ...options,
  });
  const model = await createModel(spec, { seed: 1, weights: 'none' });
  const { image } = generateScene({ random: new Random(1), size: { width: 128, height: 64 } });
  tf.tidy(() => {
    const images = tf.tensor4d(image.data, [1, 64, 128, 3], 'int32');
    model.forward(images, { training: true, momentum: 1 });
    for (const count of Object.values(model.exampleCounts)) count.assign(tf.ones([1]));
    for (const [name, weight] of model.variables()) {
      if (!/^(class_head|instance\.(centres|offsets)|depth)\.conv\/kernel$/.test(name)) continue;
      weight.assign(tf.randomNormal(weight.shape, 0, 0.3, 'float32', 1));
    }
    model
      .variables()
      .get('instance.centres.conv/bias')
      ?.assign(tf.fill([1], 4));
  });
  return model;
}
