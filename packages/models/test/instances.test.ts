import * as tf from '@tensorflow/tfjs-core';
import { beforeAll, expect, test } from 'vitest';
import { expectRefusal } from '#testing/folders';
import { objectModel } from '#testing/object-model';
import { useBackend } from '@oodseg/backend';
import { decodeMask, OUTLIER_LABEL, Random, resizeImage } from '@oodseg/core';
import type { PredictedInstance, ScoreMap } from '@oodseg/core';
import { generateScene } from '@oodseg/datasets';
import { createPredictor, type Model, type Prediction } from '@oodseg/models';
import { findInstances, instancesFromScores } from '@oodseg/postprocess-instances';
import { mirrorPad } from '../src/prediction/shapes.js';
import { batchOf, noiseImage, smallModel } from './small-model.js';

const { expectArraysClose } = tf.test_util;
const photo = (width: number, height: number) =>
  generateScene({ random: new Random(1), size: { width, height } }).image;
const known = ({ instances }: Prediction) =>
  instances!.filter(({ label }) => label !== OUTLIER_LABEL);
const masksOf = (instances: PredictedInstance[]) => instances.map(({ mask }) => mask);

function meanOver({ mask }: PredictedInstance, { data }: ScoreMap): number {
  const inside = decodeMask(mask).data;
  const values = data.filter((_, at) => inside[at]);
  return values.reduce((sum, value) => sum + value) / values.length;
}

/** The masks of the prediction's objects are exactly its pixels of thing classes. */
function expectThingsCovered(prediction: Prediction, { spec }: Model): void {
  const masks = known(prediction).map(({ mask }) => decodeMask(mask).data);
  const { data } = prediction.classes;
  expect(masks.length).toBeGreaterThan(1);
  expect(data.map((_, at) => masks.reduce((sum, mask) => sum + mask[at], 0))).toEqual(
    data.map((label) => Number(spec.classes[label].isThing ?? false)),
  );
}

beforeAll(() => useBackend('onnx'));

test('a model without instance heads gives the unknown objects of its outlier map', async () => {
  const [model, image] = [await smallModel(), noiseImage(47, 30)];
  const plain = await createPredictor(model, { instances: false }).predict(image);
  expect(plain.instances).toBeUndefined();
  const threshold = plain.outlier.data.toSorted()[700];
  const postprocessing = { threshold, minArea: 9, literal: true };
  const { instances } = await createPredictor(model, { postprocessing }).predict(image);
  expect(instances!.length).toBeGreaterThan(0);
  expect(instances).toEqual(instancesFromScores(plain.outlier, threshold, postprocessing));
  expect((await createPredictor(model, { score: 'energy' }).predict(image)).instances).toEqual([]);
});

test("instances and maps are those of the heads' outputs at full size, without the padding", async () => {
  const [model, image] = [await objectModel(), photo(101, 45)];
  const before = tf.memory().numTensors;
  const postprocessing = { maxDistance: Infinity };
  const predictor = createPredictor(model, { confidence: true, depth: true, postprocessing });
  const prediction = await predictor.predict(image);
  predictor.dispose();
  expect(tf.memory().numTensors).toBe(before);

  const outputs = model.forward(batchOf(mirrorPad(image, { width: 128, height: 64 })));
  const [logits, heat, offsets, depth] = [
    outputs.classLogits,
    outputs.centres,
    outputs.offsets,
    outputs.depth,
  ].map((map) =>
    tf.slice(tf.image.resizeBilinear(map!, [64, 128], false, true), 0, [1, 45, 101, -1]),
  );
  const values = (map: tf.Tensor) => map.dataSync<'float32'>();
  const alpha = tf.add(1, tf.div(1000, tf.add(1, tf.exp(tf.sub(Math.log(1000), logits)))));
  const p = tf.div(alpha, tf.sum(alpha, 3, true));
  const count = model.spec.classes.length;
  const expected = {
    confidence: tf.max(p, 3),
    entropy: tf.div(tf.sum(tf.mul(p, tf.log(p)), 3), -Math.log(count)),
    strength: tf.sub(1, tf.div(count, tf.sum(alpha, 3))),
    depth: tf.clipByValue(tf.exp(depth), 1, 150),
  };
  for (const name of ['confidence', 'entropy', 'strength', 'depth'] as const) {
    expectArraysClose(
      prediction[name]!.data,
      values(expected[name]),
      name === 'depth' ? 0.01 : 1e-4,
    );
  }

  const { classes, outlier, confidence } = prediction;
  const things = model.spec.classes.flatMap(({ isThing }, label) => (isThing ? label : []));
  const heads = { heat: values(heat), offsets: values(offsets), probabilities: values(p) };
  const centres = {
    width: 101,
    height: 45,
    stride: 1,
    ...heads,
    classes,
    confidence: confidence!,
    things,
  };
  const { instances } = findInstances({ outlier, centres }, { threshold: 0.4 });
  expect(masksOf(prediction.instances!)).toEqual(masksOf(instances));
  expectThingsCovered(prediction, model);
  prediction.instances!.forEach((instance, at) => {
    expect(instance.confidence).toBeCloseTo(instances[at].confidence, 1);
    expect(instance.distance).toBeCloseTo(meanOver(instance, prediction.depth!), 3);
    expect(instance.entropy).toBeCloseTo(meanOver(instance, prediction.entropy!), 5);
    expect(instance.outOfDomain).toBe(instance.strength! < 0.6);
  });
});

test('a head that was never trained reports nothing', async () => {
  const [model, image] = [await objectModel(), photo(128, 64)];
  const predictor = createPredictor(model, { depth: true });
  expect(known(await predictor.predict(image))[0].distance).toBeGreaterThan(0);
  model.exampleCounts.depth!.assign(tf.zeros([1]));
  const flat = await predictor.predict(image);
  expect([flat.depth, known(flat)[0].distance, flat.entropy]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  model.exampleCounts.instances!.assign(tf.zeros([1]));
  const bare = await predictor.predict(image);
  expect(masksOf(bare.instances!)).toEqual(masksOf(instancesFromScores(bare.outlier, 0.4)));
});

test("masks have the image's size when the model works at another scale", async () => {
  const tasks = { instances: true, depth: false } as const;
  const image = photo(303, 135);
  const reducing = await objectModel({ tasks, preprocessing: { scale: 1 / 3 } });
  const prediction = await createPredictor(reducing).predict(image);
  expectThingsCovered(prediction, reducing);
  const small = await createPredictor(await objectModel({ tasks })).predict(
    resizeImage(image, { width: 101, height: 45 }),
  );
  const [ours, theirs] = [prediction, small].map((one) =>
    known(one).map(({ mask }) => decodeMask(mask).data),
  );
  // The middle of each 3×3 block lies exactly on a pixel of the small image.
  const isMiddle = (at: number) => at % 3 === 1 && Math.floor(at / 303) % 3 === 1;
  const middles = ours.map((mask) => mask.filter((_, at) => isMiddle(at)));
  expect(theirs.length).toBeGreaterThan(1);
  expect(middles.filter((mask) => mask.includes(1))).toEqual(theirs);
});

test.each([
  ['c-way', 'odin'],
  ['mc-dropout', 'mutual-information'],
])('%s gives instances by %s', async (recipe, score) => {
  const model = await objectModel({ recipe, tasks: { instances: true, depth: false } });
  const prediction = await createPredictor(model, { score, passes: 2 }).predict(photo(128, 64));
  expectThingsCovered(prediction, model);
  for (const instance of prediction.instances!) {
    expect(instance.outlierScore).toBeCloseTo(meanOver(instance, prediction.outlier), 5);
    expect(instance.entropy).toBeGreaterThan(0);
  }
});

test("`literal` follows the recipe's mode, and a limit that is reached is noted", async () => {
  const model = await objectModel({ recipeOptions: { mode: 'literal' } });
  const predict = (options: object) =>
    createPredictor(model, { postprocessing: { threshold: 0, ...options } }).predict(
      photo(128, 64),
    );
  const literal = await predict({});
  expect([literal.instances, literal.notes]).toEqual([known(literal), []]);
  const limited = await predict({ literal: false, maxCentres: 1 });
  expect(limited.instances!.length).toBeGreaterThan(known(limited).length);
  expect(limited.notes).toEqual([expect.stringContaining('--max-centres')]);
});

test("a detector's masks are pasted at the image's size, and full slots are noted", async () => {
  const model = await objectModel({
    architecture: 'fpn-mask-rcnn',
    preprocessing: { scale: 0.5 },
    tasks: { instances: true, depth: false },
    detector: { anchorScale: 2, proposals: 32, scoreThreshold: 0, maxDetections: 8 },
  });
  const prediction = await createPredictor(model).predict(photo(250, 120));
  expect(known(prediction).length).toBeGreaterThan(0);
  for (const { mask, label } of known(prediction)) {
    expect([mask.size, model.spec.classes[label].isThing]).toEqual([[120, 250], true]);
  }
  expect(prediction.notes).toEqual([expect.stringContaining('maxDetections')]);

  const detector = { ...model.spec.detector!, proposals: 1 };
  const starved = createPredictor({ ...model, spec: { ...model.spec, detector } });
  const { notes } = await starved.predict(photo(250, 120));
  expect(notes).toEqual([expect.stringMatching(/all the 2 objects.*raise detector\.proposals/)]);
});

test('bad options are refused before any image', async () => {
  const model = await smallModel();
  await expectRefusal(() => createPredictor(model, { postprocessing: { minArea: 0 } }), 'minArea');
  await expectRefusal(() => createPredictor(model, { precision: 'half' as never }), 'precision');
});
