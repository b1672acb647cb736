import * as tf from '@tensorflow/tfjs-core';
import { jit, useBackend } from '@oodseg/backend';
import { SCENE_CLASSES } from '@oodseg/datasets';
import { createModel, modelSpec, RECIPES } from '@oodseg/models';
import { objectiveOf } from '@oodseg/train';
import { beforeAll, describe, expect, test } from 'vitest';
import { SMALL_RUN } from '#testing/scene-folder';
import type { StepContext } from '../src/training/objectives/objective.js';

/** Runs `work` under the rules of `jit`, and leaves before the slow part, compiling. */
function traceOnly(
  work: (images: tf.Tensor4D, labels: tf.Tensor3D, seed: tf.Scalar) => void,
): void {
  const program = jit((...inputs: Parameters<typeof work>) => {
    work(...inputs);
    throw new Error('Traced');
  });
  expect(() =>
    tf.tidy(() =>
      program(tf.zeros([2, 33, 47, 3]), tf.zeros([2, 33, 47], 'int32'), tf.scalar(1, 'int32')),
    ),
  ).toThrow(/^Traced$/);
}

beforeAll(() => useBackend('onnx'));

// The ResNets of basic blocks are trained in full, as `tiny`.
describe.each(['resnet50', 'densenet121'])('%s', (backbone) => {
  test.each(Object.keys(RECIPES))('%s traces, with a gradient for every weight', async (recipe) => {
    const spec = modelSpec({ ...SMALL_RUN, classes: SCENE_CLASSES, backbone, recipe });
    const model = await createModel(spec, { weights: 'none' });
    const { terms, state } = objectiveOf(spec);
    const weights = [...model.variables().values()].filter(({ trainable }) => trainable);
    traceOnly((images, labels, seed) => {
      const initial = Object.entries(state?.initial ?? {}).map(([name, x]) => [name, tf.scalar(x)]);
      // All that the recipes' own terms read of it.
      const context = { progress: tf.scalar(1), epoch: tf.scalar(1) } as StepContext;
      const { grads } = tf.variableGrads(() => {
        const outputs = model.forward(images, { training: true, seed });
        return tf.addN(
          Object.values(terms).map((term) =>
            term.compute(outputs, labels, Object.fromEntries(initial), context),
          ),
        );
      }, weights);
      expect(weights.map(({ name }) => grads[name]?.shape)).toEqual(
        weights.map(({ shape }) => shape),
      );
    });
    model.dispose();
  });
});
