import * as tf from '@tensorflow/tfjs-core';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { useBackend } from '@oodseg/backend';
import { decodeMask, drawImage, resizeImage, resizeScores } from '@oodseg/core';
import type { PixelMap, RgbImage, ScoreMap } from '@oodseg/core';
import { createPredictor, createScoreRunner, type ViewOptions } from '@oodseg/models';
import { expectRefusal } from '#testing/folders';
import { objectModel } from '#testing/object-model';
import { blendTiles } from '../src/prediction/blend-tiles.js';
import { layoutOf } from '../src/prediction/layout.js';
import { tilesOf } from '../src/prediction/tiles.js';
import { batchOf, noiseImage, smallModel } from './small-model.js';

const { expectArraysClose } = tf.test_util;
const AS_IT_IS = { scale: 1 };

function mirrored(image: RgbImage): RgbImage {
  const mirror = { ...image, data: image.data.slice() };
  drawImage(mirror, image, { x: 0, y: 0, ...image, flip: true });
  return mirror;
}

const differing = (a: PixelMap<Uint8Array>, b: PixelMap<Uint8Array>) =>
  a.data.filter((value, at) => value !== b.data[at]).length / a.data.length;

/** The mean difference between each column and the next. */
function columnSteps({ width, height, data }: ScoreMap): number[] {
  const steps = new Array<number>(width - 1).fill(0);
  data.forEach((value, at) => {
    if (at % width > 0) steps[(at % width) - 1] += Math.abs(value - data[at - 1]) / height;
  });
  return steps;
}

beforeAll(() => useBackend('onnx'));

describe('tiles', () => {
  test('cover any image with one shape, the overlap asked for and weights that add up to 1', () => {
    const side = fc.integer({ min: 1, max: 400 });
    const property = fc.property(
      side,
      side,
      fc.integer({ min: 64, max: 200 }),
      fc.nat(100),
      (width, height, tile, more) => {
        const overlap = Math.min(32 + more, tile >> 1);
        const layout = layoutOf({ width, height }, AS_IT_IS, { tile, overlap });
        const { shape, columns } = layout;
        expect(Math.max(shape.width, shape.height)).toBeLessThan(tile + 32);
        columns.slice(1).forEach((start, at) => {
          expect(start % 32).toBe(0);
          expect(columns[at] + shape.width - start).toBeGreaterThanOrEqual(overlap);
        });
        const weights = new Float32Array(width * height);
        let owned = 0;
        for (const { box, core, across, down } of tilesOf(layout)) {
          down.forEach((rowWeight, y) =>
            across.forEach(
              (weight, x) => (weights[(box.y + y) * width + box.x + x] += rowWeight * weight),
            ),
          );
          expect(
            Math.min(...across, ...down, core.width - 1, core.height - 1),
          ).toBeGreaterThanOrEqual(0);
          owned += core.width * core.height;
        }
        expect(weights.every((sum) => Math.abs(sum - 1) < 1e-5)).toBe(true);
        expect(owned).toBe(width * height);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test('are used past a size, and the limits are refused from the size alone', async () => {
    const count = (width: number, height: number, options: ViewOptions = {}, shorterSide = 0) =>
      tilesOf(layoutOf({ width, height }, { scale: 1, shorterSide }, options)).length;
    expect([count(2048, 1024), count(3840, 2160), count(2048, 1024, { scales: [1, 1.5] })]).toEqual(
      [1, 8, 6],
    );
    expect(count(30000, 1000, {}, 384)).toBe(11);
    await expectRefusal(() => count(16384, 8193), 'past the limit', '--scale');
    await expectRefusal(() => count(1000, 1, {}, 384), '384000×384');
    await expectRefusal(() => count(4000, 4000, { tile: 64 }), 'tiles', '--tile');
  });

  test('that disagree fade into each other, and classes change where the probabilities cross', async () => {
    const image = noiseImage(224, 1);
    const tiles = tilesOf(layoutOf(image, AS_IT_IS, { tile: 160, overlap: 64 }));
    const probabilitiesOfOne = [0.1, 0.6];
    const blended = await blendTiles(image, tiles, async ({ width, height }) => {
      const p = probabilitiesOfOne.shift()!;
      const flat = (value: number) => ({
        width,
        height,
        data: new Float32Array(width).fill(value),
      });
      const classes = { width, height, data: new Uint8Array(width).fill(+(p > 0.5)) };
      return {
        classes,
        margin: flat(Math.abs(2 * p - 1)),
        depth: flat(10 * p),
        scores: { p: flat(p) },
      };
    });
    const { p } = blended.scores;
    expectArraysClose([p.data[0], p.data[223]], [0.1, 0.6]);
    expect(Math.max(...columnSteps(p))).toBeLessThan(0.5 / 20);
    expectArraysClose(
      blended.depth!.data,
      p.data.map((value) => 10 * value),
    );
    expect([...blended.classes.data]).toEqual([...p.data].map((value) => +(value > 0.5)));
  });

  test('give what the whole image gives, with no step at their borders', async () => {
    const model = await smallModel();
    // Pooling over the whole image makes every pixel depend on every other.
    for (const [name, weight] of model.variables()) {
      if (/pyramid.*level.*kernel/.test(name)) weight.assign(tf.zerosLike(weight));
    }
    const image = noiseImage(1276, 61);
    const tensors = tf.memory().numTensors;
    const [whole, tiled] = await Promise.all(
      [undefined, 640].map(async (tile) => {
        const predictor = createPredictor(model, { confidence: true, tile, overlap: 320 });
        return predictor.predict(image).finally(predictor.dispose);
      }),
    );
    expect(tf.memory().numTensors).toBe(tensors);
    expect(differing(whole.classes, tiled.classes)).toBeLessThan(1e-3);
    for (const name of ['outlier', 'confidence', 'entropy'] as const) {
      const error = {
        ...image,
        data: tiled[name]!.data.map((value, at) => value - whole[name]!.data[at]),
      };
      const usual = columnSteps(whole[name]!).reduce((sum, step) => sum + step) / 1275;
      expect(Math.max(...columnSteps(error))).toBeLessThan(usual / 2);
      expectArraysClose(tiled[name]!.data, whole[name]!.data, 0.02);
    }
  });

  test.each(['panoptic-deeplab', 'fpn-mask-rcnn'])(
    'of %s give objects all over a resized image',
    async (architecture) => {
      const detector =
        architecture === 'fpn-mask-rcnn'
          ? { proposals: 16, maxDetections: 4, scoreThreshold: 0 }
          : undefined;
      const model = await objectModel({ architecture, detector });
      const options = {
        scale: 0.5,
        tile: 64,
        depth: true,
        postprocessing: { literal: true, maxDistance: Infinity },
      };
      const { instances, depth } = await createPredictor(model, options).predict(
        noiseImage(301, 100),
      );
      expect(depth!.data.every((metres) => metres > 0.99)).toBe(true);
      const columns = instances!.flatMap(({ mask }) => {
        expect(mask.size).toEqual([100, 301]);
        return decodeMask(mask).data.findIndex(Boolean) % 301;
      });
      expect(Math.min(...columns)).toBeLessThan(100);
      expect(Math.max(...columns)).toBeGreaterThan(200);
    },
  );
});

describe('averaging', () => {
  test('takes the mean of the scores, and the classes from the mean probabilities', async () => {
    const model = await smallModel();
    const image = noiseImage(64, 32);
    const views = [image, resizeImage(image, { width: 128, height: 64 })].flatMap((scaled) =>
      [false, true].map((flip) => {
        const { classLogits } = model.forward(batchOf(flip ? mirrored(scaled) : scaled));
        const p = tf.softmax(
          tf.image.resizeBilinear(classLogits, [scaled.height, scaled.width], false, true),
        );
        return [p, tf.sub(1, tf.max(p, 3, true)) as tf.Tensor4D].map((map) =>
          tf.image.resizeBilinear(flip ? tf.reverse(map, 2) : map, [32, 64], false, true),
        );
      }),
    );
    const [p, score] = [0, 1].map((at) => tf.div(tf.addN(views.map((maps) => maps[at])), 4));
    const options = { score: 'max-softmax', confidence: true, scales: [2, 1], flip: true };
    const averaged = await createPredictor(model, options).predict(image);
    expectArraysClose(averaged.outlier.data, await score.data(), 1e-4);
    expectArraysClose(averaged.confidence!.data, await tf.max(p, 3).data(), 1e-4);
    expect([...averaged.classes.data]).toEqual([...(await tf.argMax(p, 3).data())]);
  });

  test.each([
    [{ recipe: 'c-way' }, ['odin', 'energy']],
    [{ recipe: 'mc-dropout' }, ['mutual-information']],
    [{ recipe: 'dirichlet', recipeOptions: { ilvi: true } }, ['dirichlet-strength-sampled']],
  ])('works for scores that run the network their own way: %j', async (spec, scores) => {
    const model = await smallModel(spec);
    const image = noiseImage(32, 32);
    const tensors = tf.memory().numTensors;
    const [plain, flipping] = [false, true].map((flip) =>
      createScoreRunner(model, { scores, passes: 2, flip }),
    );
    const [left, right, both] = [
      await plain.run(image),
      await plain.run(mirrored(image)),
      await flipping.run(image),
    ];
    for (const name of scores) {
      const mean = left.scores[name].data.map(
        (value, at) => (value + right.scores[name].data[at ^ 31]) / 2,
      );
      expectArraysClose(both.scores[name].data, mean, 1e-5);
    }
    [plain, flipping].forEach((runner) => runner.dispose());
    expect(tf.memory().numTensors).toBe(tensors);
  });

  test('leaves depth and the instance heads to the image as it is', async () => {
    const model = await objectModel();
    const image = noiseImage(61, 30);
    const run = (view: ViewOptions) =>
      createScoreRunner(model, { scores: ['dirichlet-strength'], instances: true, ...view }).run(
        image,
      );
    const [plain, averaged] = [await run({}), await run({ scales: [0.75], flip: true })];
    expectArraysClose(averaged.depth!.data, plain.depth!.data, 1e-3);
    expectArraysClose(averaged.objects!.grid!.heat, plain.objects!.grid!.heat, 1e-5);
    const scores = averaged.scores['dirichlet-strength'].data;
    expect(scores).not.toEqual(plain.scores['dirichlet-strength'].data);
    expectArraysClose(
      averaged.strength!.data,
      scores.map((score) => 1 - score),
      1e-5,
    );
  });
});

test("scale multiplies the model's own, and shorterSide replaces it", async () => {
  const model = await smallModel({ preprocessing: { shorterSide: 32, scale: 0.5 } });
  const image = noiseImage(200, 100);
  const widthWith = (view: ViewOptions) =>
    createPredictor(model, view).layoutOf(image).scaled.width;
  expect(
    [{}, { scale: 2 }, { shorterSide: 48 }, { shorterSide: 0, scale: 0.5 }].map(widthWith),
  ).toEqual([32, 64, 96, 100]);
  const predictor = createPredictor(model, { shorterSide: 32 });
  const small = await predictor.predict(resizeImage(image, { width: 64, height: 32 }));
  expect((await predictor.predict(image)).outlier).toEqual(resizeScores(small.outlier, image));

  const wrong = [
    { scale: 0 },
    { scale: NaN },
    { scales: [] },
    { scales: [1, 1] },
    { scales: [9] },
    { tile: 8 },
    { tile: 128, overlap: 65 },
  ];
  for (const view of wrong)
    await expectRefusal(() => createPredictor(model, view), Object.keys(view).at(-1)!);
});
