import '@tensorflow/tfjs-backend-cpu';
import * as ops from '@oodseg/ops';
import * as tf from '@tensorflow/tfjs-core';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { seededBoxes } from '#testing/detection-cases';
import { analyticGradients, project, scaledError, seededTensor } from '#testing/gradients';

const seeds = fc.nat(1e6);
const upTo = (max: number) => fc.integer({ min: 1, max });
const holds = (property: fc.IProperty<never> | fc.IProperty<unknown>): void =>
  tf.tidy(() => fc.assert(property as fc.IProperty<unknown>, { seed: 7, numRuns: 25 }));
const first = (x: tf.Tensor): number[] => (x.arraySync() as number[][])[0];

beforeAll(() => tf.setBackend('cpu'));

describe('properties', () => {
  test('decoding undoes encoding', () =>
    holds(
      fc.property(seeds, fc.tuple(upTo(10), upTo(10), upTo(5), upTo(5)), (seed, weights) => {
        const [boxes, references] = [0, 1].map((at) => seededBoxes([2, 5], 900, 60, seed + at));
        const deltas = ops.encodeBoxes(boxes, references, weights);
        const back = ops.decodeBoxes(deltas, references, weights);
        expect(scaledError(back.dataSync(), boxes.dataSync())).toBeLessThan(1e-6);
      }),
    ));

  test('topIndices is the start of a stable sort, with NaN last', () => {
    const score = fc.constantFrom(-Infinity, NaN, -2, -0, 0, 0.5, 3, Infinity);
    holds(
      fc.property(fc.array(score, { minLength: 1, maxLength: 60 }), upTo(70), (scores, k) => {
        const ranks = scores.map((value) => (Number.isNaN(value) ? -Infinity : value));
        const order = [...ranks.keys()].sort(
          (a, b) => +(ranks[b] > ranks[a]) - +(ranks[b] < ranks[a]),
        );
        expect(first(ops.topIndices(tf.tensor2d([scores]), k))).toEqual(order.slice(0, k));
      }),
    );
  });

  test('a box is dropped exactly if a better kept box of its group overlaps it', () =>
    holds(
      fc.property(seeds, upTo(60), upTo(3), upTo(7), (seed, count, groupCount, eighths) => {
        const boxes = seededBoxes([1, count], 10, 10, seed);
        const scores = seededTensor([1, count], seed + 1);
        const groups = tf.mod(tf.range(0, count, 1, 'int32'), tf.scalar(groupCount, 'int32'));
        const { indices, valid } = ops.nonMaxSuppression(boxes, scores, {
          iouThreshold: eighths / 8,
          maxOutputs: count,
          groups: tf.expandDims(groups),
        });
        const kept = first(indices).filter((_, at) => first(valid)[at]);
        const [[iou], score] = [ops.boxIou(boxes, boxes).arraySync(), first(scores)];
        const drops = (better: number, box: number): boolean =>
          score[better] > score[box] &&
          (better - box) % groupCount === 0 &&
          iou[better][box] > eighths / 8;
        const spared = [...score.keys()].filter((box) => !kept.some((one) => drops(one, box)));
        expect(kept).toEqual(spared.sort((a, b) => score[b] - score[a]));
      }),
    ));

  test('roiAlign of a map of coordinates gives the centres of the bins', () =>
    holds(
      fc.property(seeds, upTo(4), upTo(3), upTo(8), (seed, size, samples, stride) => {
        const [ys, xs] = tf.meshgrid(tf.range(0.5, 9), tf.range(0.5, 13), { indexing: 'ij' });
        const map = tf.expandDims<tf.Tensor4D>(tf.mul(tf.stack([xs, ys], 2), stride));
        const box = tf.mul(tf.add(seededBoxes([1, 1], 4, 4, seed), 0.7), stride);
        const [x0, y0, x1, y1] = box.dataSync();
        const centres = Array.from({ length: size ** 2 }, (_, bin) => [
          x0 + (((bin % size) + 0.5) * (x1 - x0)) / size,
          y0 + ((Math.floor(bin / size) + 0.5) * (y1 - y0)) / size,
        ]);
        const read = ops.roiAlign(map, box, { size, samples, stride });
        expect(scaledError(read.dataSync(), centres.flat())).toBeLessThan(1e-5);
      }),
    ));

  test("the pyramid's gradient gives its change in any direction", () =>
    holds(
      fc.property(seeds, upTo(3), upTo(6), (seed, size, count) => {
        const boxes = tf.sub(seededBoxes([2, count], 30, 80, seed), 9);
        const read = (...maps: tf.Tensor[]): tf.Tensor =>
          ops.pyramidRoiAlign(maps as tf.Tensor4D[], boxes, { size, strides: [1, 2, 4] });
        const pyramid = (offset: number): tf.Tensor[] =>
          [4, 2, 1].map((scale) =>
            seededTensor([2, 5 * scale, 7 * scale, 2], seed + offset + scale),
          );
        const direction = pyramid(10);
        const changes = analyticGradients(read, pyramid(20)).map((gradient, level) =>
          tf.sum(tf.mul(gradient, direction[level])),
        );
        const expected = project(read(...direction)).dataSync();
        expect(scaledError(tf.addN(changes).dataSync(), expected)).toBeLessThan(1e-5);
      }),
    ));
});

test('no gradient passes through a choice of boxes', () =>
  tf.tidy(() => {
    const boxes = seededBoxes([1, 3], 2, 4, 1);
    const gradient = tf.grad((scores) => {
      const moved = tf.add(boxes, tf.expandDims(scores, 2));
      const { indices } = ops.nonMaxSuppression(moved, scores, { iouThreshold: 1, maxOutputs: 2 });
      const read = ops.roiAlign(seededTensor([1, 8, 8, 1], 1), moved, { size: 2, stride: 1 });
      const picks = [indices, ops.topIndices(scores, 1)].map((at) => ops.gatherRows(scores, at));
      return tf.addN([read, ...picks].map((term) => tf.sum(term)));
    })(tf.tensor2d([[1, 3, 2]]));
    expect(first(gradient)).toEqual([0, 2, 1]);
  }));

test('no boxes give empty results, and a box of NaN reads zeros', () =>
  tf.tidy(() => {
    const [none, scores, map] = [
      tf.zeros([2, 0, 4]),
      tf.zeros([2, 0]),
      tf.ones<tf.Rank.R4>([2, 3, 3, 1]),
    ];
    expect(ops.topIndices(scores, 3).shape).toEqual([2, 0]);
    expect(ops.roiAlign(map, none, { size: 2, stride: 1 }).shape).toEqual([2, 0, 2, 2, 1]);
    const { valid } = ops.nonMaxSuppression(none, scores, { iouThreshold: 0.5, maxOutputs: 2 });
    expect(first(valid)).toEqual([0, 0]);
    const read = ops.roiAlign(map, tf.fill([2, 1, 4], NaN), { size: 1, stride: 1 });
    expect([...read.dataSync()]).toEqual([0, 0]);
  }));

test('bad input is refused in one line that names it', () =>
  tf.tidy(() => {
    const [boxes, scores, map] = [
      tf.zeros([2, 3, 4]),
      tf.zeros([2, 3]),
      tf.ones<tf.Rank.R4>([2, 3, 3, 1]),
    ];
    const options = { iouThreshold: 0.5, maxOutputs: 2 };
    const refusals: [() => unknown, string][] = [
      [() => ops.boxIou(boxes, tf.zeros([1, 3, 4])), 'float32 [2, B, 4], not float32 [1, 3, 4]'],
      [() => ops.decodeBoxes(scores, boxes), 'The deltas of decodeBoxes must be float32 [2, 4]'],
      [() => ops.topIndices(scores, 0), 'k of topIndices must be a positive whole number'],
      [() => ops.gatherRows(boxes, scores), 'The indices of gatherRows must be int32'],
      [() => ops.nonMaxSuppression(boxes, tf.zeros([2, 4]), options), 'float32 [2, 4, 4]'],
      [() => ops.nonMaxSuppression(boxes, scores, { ...options, groups: scores }), 'The groups'],
      [() => ops.nonMaxSuppression(boxes, scores, { ...options, iouThreshold: 50 }), 'from 0 to 1'],
      [() => ops.roiAlign(map, boxes, { size: 7, stride: 0 }), 'a positive stride'],
      [() => ops.roiAlign(map, boxes, { size: 7, stride: 4, samples: 0 }), 'The samples'],
      [() => ops.pyramidRoiAlign([map, map], boxes, { size: 7, strides: [8, 4] }), 'ascending'],
    ];
    for (const [call, message] of refusals) expect(call).toThrow(message);
  }));
