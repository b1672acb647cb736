import * as tf from '@tensorflow/tfjs-core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { useBackend } from '@oodseg/backend';
import { formatSize, InputError, resizeImage, resizeLabels, resizeScores } from '@oodseg/core';
import type { Size } from '@oodseg/core';
import { createPredictor, drawOverlay, RECIPES } from '@oodseg/models';
import type { Prediction, PredictorOptions } from '@oodseg/models';
import { layoutOf } from '../src/prediction/layout.js';
import { mirrorPad } from '../src/prediction/shapes.js';
import { batchOf, classes, noiseImage, smallModel } from './small-model.js';

const { expectArraysClose } = tf.test_util;

test('the maps are the softmax of the logits, resized to the image', async () => {
  await useBackend('cpu');
  const model = await smallModel();
  const image = noiseImage(64, 32);
  const { classLogits, outlierLogits } = model.forward(batchOf(image));
  const [p, head] = [classLogits, outlierLogits!].map((logits) =>
    tf.softmax(tf.image.resizeBilinear(logits, [32, 64], false, true)),
  );

  const byHead = await createPredictor(model, { confidence: true }).predict(image);
  expect([...byHead.classes.data]).toEqual([...tf.argMax(p, 3).dataSync()]);
  expectArraysClose(byHead.outlier.data, tf.unstack(head, 3)[1].dataSync(), 1e-5);
  expectArraysClose(byHead.confidence!.data, tf.max(p, 3).dataSync(), 1e-5);

  const bySoftmax = await createPredictor(model, { score: 'max-softmax' }).predict(image);
  expectArraysClose(bySoftmax.outlier.data, tf.sub(1, tf.max(p, 3)).dataSync(), 1e-5);
  expect(bySoftmax.confidence).toBeUndefined();
});

test('padding leaves every pixel in its place', async () => {
  await useBackend('cpu');
  const predictor = createPredictor(await smallModel());
  const image = noiseImage(47, 30);
  const whole = await predictor.predict(mirrorPad(image, { width: 64, height: 32 }));
  const part = await predictor.predict(image);
  const corner = whole.outlier.data.filter((_, at) => at % 64 < 47 && at < 64 * 30);
  expect(part.outlier.data).toEqual(corner);
});

test('padding mirrors the image as often as it takes', () => {
  const grey = (values: number[]) => Uint8Array.from(values.flatMap((v) => [v, v, v]));
  const padded = mirrorPad(
    { width: 2, height: 2, data: grey([1, 2, 3, 4]) },
    { width: 5, height: 3 },
  );
  expect(padded.data).toEqual(grey([1, 2, 2, 1, 1, 3, 4, 4, 3, 3, 3, 4, 4, 3, 3]));
});

test.each(Object.keys(RECIPES))('%s gives the same maps on cpu and onnx', async (recipe) => {
  const predictOn = async (backend: string, options: PredictorOptions): Promise<Prediction> => {
    await useBackend(backend);
    return createPredictor(await smallModel({ recipe }), { ...options, passes: 3 }).predict(
      noiseImage(47, 33),
    );
  };
  const plain = await predictOn('cpu', { confidence: true });
  const compiled = await predictOn('onnx', { confidence: true });
  expect(compiled.classes).toEqual(plain.classes);
  expectArraysClose(compiled.outlier.data, plain.outlier.data, 1e-4);
  expectArraysClose(compiled.confidence!.data, plain.confidence!.data, 1e-4);
});

test('results have exactly the size of the image, also with more shapes in flight than are kept', async () => {
  await useBackend('onnx');
  const model = await smallModel();
  const before = tf.memory().numTensors;
  const predictor = createPredictor(model, { confidence: true });
  const sizes = [
    [525, 350],
    [47, 33],
    [1, 1],
    [1, 70],
    [70, 1],
    [33, 2],
    [2, 33],
    [70, 33],
    ...[33, 70, 130].map((height) => [130, height]),
    [33, 70],
    [70, 70],
    [525, 350],
  ];
  const images = sizes.map(([width, height]) => noiseImage(width, height));
  const predictions = await Promise.all(images.map((image) => predictor.predict(image)));
  predictions.forEach((prediction, index) => {
    const { width, height } = images[index];
    for (const map of [prediction.classes, prediction.outlier, prediction.confidence!]) {
      expect([map.width, map.height, map.data.length]).toEqual([width, height, width * height]);
    }
    expect(prediction.outlier.data.every((score) => score >= 0 && score <= 1)).toBe(true);
  });
  predictor.dispose();
  expect(tf.memory().numTensors).toBe(before);
});

test('a predictor follows weights that change after it has compiled', async () => {
  await useBackend('onnx');
  const model = await smallModel();
  const predictor = createPredictor(model);
  const image = noiseImage(20, 10);
  await predictor.predict(image);
  model
    .variables()
    .get('class_head.conv/bias')!
    .assign(tf.tensor1d([0, 0, 1e6]));
  expect(new Set((await predictor.predict(image)).classes.data)).toEqual(new Set([2]));
});

test("images are seen at the model's scale", async () => {
  await useBackend('cpu');
  const image = noiseImage(61, 40);
  const halved = await smallModel({ preprocessing: { scale: 0.5 } });
  const actual = await createPredictor(halved).predict(image);
  const small = resizeImage(image, { width: 31, height: 20 });
  const expected = await createPredictor(await smallModel()).predict(small);
  expect(actual.classes).toEqual(resizeLabels(expected.classes, image));
  expect(actual.outlier).toEqual(resizeScores(expected.outlier, image));
});

test('sizes share a few shapes, with little padding', () => {
  const programSize = (size: Size) => layoutOf(size, { scale: 1 }, { tile: 4096 }).shape;
  const side = fc.integer({ min: 256, max: 4096 });
  fc.assert(
    fc.property(side, side, (width, height) => {
      const shape = programSize({ width, height });
      for (const [padded, length] of [
        [shape.width, width],
        [shape.height, height],
      ]) {
        expect(padded % 32).toBe(0);
        expect(padded).toBeGreaterThanOrEqual(length);
        expect(padded).toBeLessThan(length * 1.25);
      }
    }),
    { seed: 1 },
  );
  const shapeOf = (width: number, height: number) => formatSize(programSize({ width, height }));
  expect([shapeOf(2048, 1024), shapeOf(1024, 512)]).toEqual(['2048×1024', '1024×512']);
  expect(shapeOf(1242, 375)).toBe(shapeOf(1224, 370));
});

test('impossible scores and images are refused', async () => {
  await useBackend('cpu');
  const model = await smallModel({ recipe: 'c-way' });
  expect(() => createPredictor(model, { score: 'outlier-head' })).toThrow(
    /c-way cannot give the score outlier-head: train with the recipe two-head or dense-hybrid, or choose one of max-softmax, odin/,
  );
  expect(() => createPredictor(model, { score: 'luck' })).toThrow(/Unknown score "luck"/);
  const predict = (width: number, height: number, channels = 3) =>
    createPredictor(model).predict({
      width,
      height,
      data: new Uint8Array(width * height * channels),
    });
  await expect(predict(65501, 1)).rejects.toThrow(/65501×1 is past the limit.*shrink it/);
  await expect(predict(2, 2, 4)).rejects.toThrow(/RGB, no alpha/);
  await expect(predict(0, 2)).rejects.toThrow(InputError);
});

test('the overlay tints classes and whitens outliers', () => {
  const size = { width: 2, height: 1 };
  const image = { ...size, data: new Uint8Array(6) };
  const prediction = {
    classes: { ...size, data: Uint8Array.of(1, 1) },
    outlier: { ...size, data: Float32Array.of(0.6, 0.8) },
    threshold: 0.7,
  };
  const spec = { classes };
  expect([...drawOverlay(image, prediction, spec).data]).toEqual([0, 0, 71, 207, 207, 207]);
  const unmarked = drawOverlay(image, { ...prediction, threshold: undefined }, spec);
  expect([...unmarked.data]).toEqual([0, 0, 71, 0, 0, 71]);
  expect(() => drawOverlay(noiseImage(3, 3), prediction, spec)).toThrow(InputError);
});
