import '@tensorflow/tfjs-backend-cpu';
import * as tf from '@tensorflow/tfjs-core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ANCHOR_SAMPLING, anchorTargets, firstSampled } from '@oodseg/losses';
import { coveredShare } from '../src/detection/truth.js';
import { maskLoss, maskTargets, matchBoxes, objectnessLoss, proposalLoss } from '@oodseg/losses';
import { regionBoxLoss, regionClassLoss, regionTargets, sampleMatches } from '@oodseg/losses';
import type { SampledTargets, TrueObjects } from '@oodseg/losses';
import { gatherRows } from '@oodseg/ops';
import { scaledError, seededTensor, seededValues } from '#testing/gradients';
import golden from './fixtures/detection.json' with { type: 'json' };

const [IMAGES, ROOM, THINGS] = [3, 4, 3];
const padded = <T>(rows: T[], filler: T): T[] =>
  Array.from({ length: ROOM }, (_, at) => rows[at] ?? filler);
const truth: TrueObjects = {
  boxes: tf.tensor3d(golden.boxes.map((own) => padded(own, [0, 0, 0, 0]))),
  boxClasses: tf.tensor2d(
    golden.classes.map((own) => padded(own, 0)),
    undefined,
    'int32',
  ),
};
const objectMap = tf.tensor3d(golden.objectMap, undefined, 'int32');
const anchors = tf.tensor2d(golden.anchors);
const given = tf.tensor2d(golden.secondStage.proposals);
const proposals = {
  boxes: tf.stack([given, given, given]) as tf.Tensor3D,
  valid: tf.ones<tf.Rank.R2>([IMAGES, given.shape[0]], 'bool'),
};
const EVERYTHING = { count: 10_000, seed: 0 };

const random = (shape: number[], seed: number, scale: number): tf.Tensor =>
  tf.mul(seededTensor([IMAGES, ...shape], seed), scale);

function expectLoss<T extends tf.Tensor>(
  loss: (x: T) => tf.Scalar,
  input: tf.Tensor,
  expected: { value: number; gradient: number[] },
): void {
  const { value, grad } = tf.valueAndGrad(loss)(input as T);
  const products = tf.reshape(tf.mul(grad, seededTensor(grad.shape, 99)), [IMAGES, -1]);
  expect(value.dataSync()[0] / expected.value).toBeCloseTo(1, 4);
  const scale = Math.max(...expected.gradient.map(Math.abs));
  const errors = tf.abs(tf.sub(tf.sum(products, 1), expected.gradient));
  expect(tf.max(errors).dataSync()[0] / scale).toBeLessThan(1e-3);
}

describe.each(['0', '0.3'] as const)(
  "with an object's best anchor positive from IoU %s",
  (least) => {
    const expected = golden.firstStage[least];
    const bestMatchIou = Number(least);

    test('anchors are matched as in torchvision', () => {
      const options = { ...ANCHOR_SAMPLING, bestMatchIou };
      const { positive, negative } = matchBoxes(tf.expandDims(anchors), truth, options);
      const labels = tf.sub(tf.add(tf.mul(tf.cast(positive, 'float32'), 2), negative), 1);
      expect(labels.arraySync()).toEqual(expected.labels);
    });

    test("the first stage's losses and gradients are torchvision's", () => {
      const targets = anchorTargets(anchors, truth, { ...EVERYTHING, bestMatchIou });
      const [count] = anchors.shape;
      expectLoss((x) => objectnessLoss(x, targets), random([count], 1, 4), expected.objectness);
      const deltas = random([count, 4], 2, 0.5);
      expectLoss<tf.Tensor3D>((x) => proposalLoss(x, targets), deltas, expected.proposal);
    });
  },
);

describe('the second stage', () => {
  const expected = golden.secondStage;
  const rows = given.shape[0] + ROOM;
  const targets = regionTargets(proposals, truth, EVERYTHING);
  const sampled = <T extends tf.Tensor>(table: tf.Tensor): T => gatherRows(table, targets.indices);

  test('proposals and true boxes get the classes that torchvision gives them', () => {
    const [indices, classes, weights] = [targets.indices, targets.classes, targets.weights].map(
      (x) => x.arraySync(),
    );
    const found = indices.map((own, image) => {
      const byIndex: number[] = [];
      own.forEach((index, slot) => weights[image][slot] && (byIndex[index] = classes[image][slot]));
      return byIndex;
    });
    expect(found).toEqual(expected.classes);
  });

  test("its losses and gradients are torchvision's", () => {
    const [logits, deltas] = [random([rows, THINGS + 1], 4, 3), random([rows, THINGS, 4], 5, 2)];
    expectLoss((x) => regionClassLoss(sampled(x), targets), logits, expected.regionClass);
    const narrow = { beta: 1 / 9 };
    expectLoss((x) => regionBoxLoss(sampled(x), targets, narrow), deltas, expected.regionBox);
    expectLoss((x) => regionBoxLoss(sampled(x), targets), deltas, expected.regionBoxAtBetaOne);
    const masks = maskTargets(objectMap, targets);
    const maskLogits = random([rows, 28, 28, THINGS], 6, 3);
    expectLoss((x) => maskLoss(sampled(x), masks, targets), maskLogits, expected.mask);
  });

  test("a mask target of 2×2 samples is torchvision's RoIAlign", () => {
    const { box, shares } = golden.twoSampleMask;
    const regions = { boxes: tf.tensor3d([[box]]), objects: tf.tensor2d([[1]], [1, 1], 'int32') };
    const masks = maskTargets(tf.slice(objectMap, 0, 1), regions, { size: 7, samples: 2 });
    expect(scaledError(masks.dataSync(), shares)).toBeLessThan(1e-5);
  });

  test('padding among the proposals is never sampled', () => {
    const none = { ...proposals, valid: tf.zerosLike(proposals.valid) };
    const { weights } = regionTargets(none, truth, EVERYTHING);
    expect(tf.sum(weights, 1).arraySync()).toEqual(golden.boxes.map((own) => own.length));
  });
});

/** Each of the five losses, and the sum of the magnitudes of its gradient. */
function allLosses(objects: TrueObjects): [number, number][] {
  return tf.tidy(() => {
    const first = anchorTargets(anchors, objects, { seed: 1 });
    const second = regionTargets(proposals, objects, { seed: 2, count: 8 });
    const positives = firstSampled(second, 2);
    const masks = maskTargets(objectMap, positives);
    const cases: [number[], (x: never) => tf.Scalar][] = [
      [[anchors.shape[0]], (x) => objectnessLoss(x, first)],
      [[anchors.shape[0], 4], (x) => proposalLoss(x, first)],
      [[8, THINGS + 1], (x) => regionClassLoss(x, second)],
      [[8, THINGS, 4], (x) => regionBoxLoss(x, second)],
      [[2, 28, 28, THINGS], (x) => maskLoss(x, masks, positives)],
    ];
    return cases.map(([shape, loss]): [number, number] => {
      const { value, grad } = tf.valueAndGrad(loss)(random(shape, 7, 100) as never);
      return [value.dataSync()[0], tf.sum(tf.abs(grad)).dataSync()[0]];
    });
  });
}

test('images with no objects train background only', () => {
  const empty = { boxes: tf.zerosLike(truth.boxes), boxClasses: tf.zerosLike(truth.boxClasses) };
  const signs = allLosses(empty).map((pair) => pair.map((x) => (x < Infinity ? Math.sign(x) : x)));
  expect(signs.map(String)).toEqual(['1,1', '0,0', '1,1', '0,0', '0,0']);
});

test('frames with no instance labels train nothing, and no tensor leaks', () => {
  const unlabelled = { ...truth, hasInstances: tf.zeros<tf.Rank.R2>([IMAGES, 1]) };
  const before = tf.memory().numTensors;
  expect(allLosses(unlabelled).flat()).toEqual(Array(10).fill(0));
  expect(tf.memory().numTensors).toBe(before);
});

test('boxes on a crowd are not background, and objects there stay positive', () => {
  const leftHalf = tf.pad(tf.ones<tf.Rank.R3>([IMAGES, 64, 48], 'int32'), [
    [0, 0],
    [0, 0],
    [0, 48],
  ]);
  const samplers = [
    (objects: TrueObjects) => anchorTargets(anchors, objects, EVERYTHING),
    (objects: TrueObjects) => regionTargets(proposals, objects, EVERYTHING),
  ];
  const leftmostBackground = ({ boxes, weights, positive }: SampledTargets): number => {
    const [x0, , x1] = tf.unstack(tf.clipByValue(boxes, 0, 96), 2);
    const centres = tf.where(tf.greater(weights, positive), tf.div(tf.add(x0, x1), 2), 96);
    return tf.min(centres).dataSync()[0];
  };
  for (const sample of samplers) {
    const [plain, crowded] = [sample(truth), sample({ ...truth, unlabelled: leftHalf })];
    expect(leftmostBackground(plain)).toBeLessThan(30);
    expect(leftmostBackground(crowded)).toBeGreaterThanOrEqual(48);
    expect(crowded.positive.arraySync()).toEqual(plain.positive.arraySync());
  }
});

test('the covered share is what counting pixels gives', () => {
  const mask = Int32Array.from(seededValues(2 * 5 * 7, 1), (value) => +(value > 0));
  const edge = fc.integer({ min: -2, max: 9 });
  const property = fc.property(edge, edge, edge, edge, (a, b, c, d) => {
    const [x0, y0, x1, y1] = [Math.min(a, b), Math.min(c, d), Math.max(a, b), Math.max(c, d)];
    const isInside = (_: number, at: number): boolean =>
      at % 7 >= x0 && at % 7 < x1 && at >= 7 * y0 && at < 7 * y1;
    const expected = [mask.slice(0, 35), mask.slice(35)].map((own) => {
      const inside = own.filter(isInside);
      return inside.filter(Boolean).length / Math.max(inside.length, 1);
    });
    const shares = coveredShare(tf.tensor3d(mask, [2, 5, 7]), tf.tensor3d([[[x0, y0, x1, y1]]]));
    expect(scaledError(shares.dataSync(), expected)).toBeLessThan(1e-6);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

function draw(kinds: number[], count: number, seed: number): number[][] {
  const is = (kind: number) => tf.equal<tf.Tensor2D>(tf.tensor2d([kinds]), kind);
  const options = { count, positiveShare: 0.25, seed };
  const sample = sampleMatches({ positive: is(1), negative: is(0) }, options);
  return [sample.indices, sample.weights, sample.positive].map((x) => [...x.dataSync()]);
}

test("a sample has torchvision's numbers of each kind, positives first, and no box twice", () => {
  const kindLists = fc.array(fc.constantFrom(1, 0, -1), { minLength: 1, maxLength: 40 });
  const property = fc.property(kindLists, fc.integer({ min: 4, max: 24 }), (kinds, count) => {
    const [indices, weights, positive] = draw(kinds, count, count);
    const chosen = indices.filter((_, slot) => weights[slot]);
    const available = (kind: number): number => kinds.filter((own) => own === kind).length;
    const positives = Math.min(available(1), Math.floor(count / 4));
    const negatives = Math.min(available(0), count - positives);
    const expected = [...Array(positives).fill(1), ...Array(negatives).fill(0)];
    expect(chosen.map((index) => kinds[index])).toEqual(expected);
    expect(positive).toEqual(positive.map((_, slot) => +(slot < positives)));
    expect(new Set(chosen).size).toBe(chosen.length);
  });
  fc.assert(property, { seed: 2, numRuns: 80 });
});

test('the seed decides a sample, and every box is as likely as its like', () => {
  const kinds = [1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  expect(draw(kinds, 8, 5)).toEqual(draw(kinds, 8, 5));
  const tally = kinds.map(() => 0);
  for (let seed = 0; seed < 300; seed++) for (const at of draw(kinds, 8, seed)[0]) tally[at]++;
  expect(Math.max(...tally.map((times) => Math.abs(times / 300 - 0.5)))).toBeLessThan(0.1);
});

test('refuses a sample with no room for a positive, and boxes without classes', () => {
  expect(() => draw([1, 0], 3, 0)).toThrow(/count 3 and positiveShare 0.25/);
  const misfit = { ...truth, boxClasses: tf.zeros<tf.Rank.R2>([IMAGES, 9], 'int32') };
  expect(() => anchorTargets(anchors, misfit, EVERYTHING)).toThrow(/N×G×4 and int32 N×G/);
});
