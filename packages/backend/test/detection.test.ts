import { DETECTION_CASES, seededBoxes } from '#testing/detection-cases';
import { CHECKS, conformanceError } from '#testing/conformance/index';
import { folderWith } from '#testing/folders';
import {
  analyticGradients,
  project,
  scaledError,
  seededTensor,
  seededValues,
} from '#testing/gradients';
import { jit, useBackend } from '@oodseg/backend';
import * as ops from '@oodseg/ops';
import * as tf from '@tensorflow/tfjs-core';
import fc from 'fast-check';
import { beforeEach, describe, expect, test, vi, type TestContext } from 'vitest';
import { cpuPlugin } from './xla/cpu-plugin.js';

type Program = (...inputs: tf.Tensor[]) => tf.Tensor[];

const seeds = fc.nat(1e6);
const upTo = (max: number) => fc.integer({ min: 1, max });

async function useCpuPlugin(context: TestContext): Promise<void> {
  vi.stubEnv('PJRT_PLUGIN', cpuPlugin(context));
  vi.stubEnv('OODSEG_CACHE', await folderWith());
  await useBackend('xla');
}

async function resultsOn(backend: string, inputs: () => tf.Tensor[], run: Program) {
  await useBackend(backend);
  const program = jit(run, { precision: 'float32' });
  const outputs = tf.tidy(() => program(...inputs()));
  const results = await Promise.all(outputs.map((output) => output.data()));
  tf.dispose(outputs);
  program.dispose();
  return results;
}

/** Scores with many ties, zeros of both signs, infinities and NaN. */
function awkwardScores(shape: number[], levels: number, seed: number): tf.Tensor {
  const special = [NaN, NaN, -Infinity, -Infinity, -Infinity, Infinity];
  const scores = seededValues(shape[0] * shape[1], seed)
    .map((value) => Math.round(value * levels))
    .map((value) => special[value + levels] ?? value);
  return tf.tensor(scores, shape);
}

const regionsAndGradients =
  (size: number): Program =>
  (boxes, ...pyramid) => {
    const read = (...maps: tf.Tensor[]): tf.Tensor =>
      ops.pyramidRoiAlign(maps as tf.Tensor4D[], boxes, { size, strides: [1, 2] });
    return [read(...pyramid), ...analyticGradients(read, pyramid)];
  };

describe.each([
  { backend: 'onnx', numRuns: 15 },
  { backend: 'xla', numRuns: 4 },
])('on $backend, compiled, as on the cpu backend', ({ backend, numRuns }) => {
  const runs = { seed: 3, numRuns };
  beforeEach((context) => (backend === 'xla' ? useCpuPlugin(context) : undefined));

  async function expectAgreement(inputs: () => tf.Tensor[], run: Program, tolerance = 0) {
    const expected = await resultsOn('cpu', inputs, run);
    for (const [at, values] of (await resultsOn(backend, inputs, run)).entries()) {
      expect(scaledError(values, expected[at])).toBeLessThanOrEqual(tolerance);
    }
  }

  // ONNX Runtime has one method for k = 1, one for a small k and one for a large k.
  test.for([1, 40, 5000])('the top %i of many scores with ties', (k) =>
    expectAgreement(
      () => [awkwardScores([2, 6000], 30, k)],
      (scores) => [ops.topIndices(scores, k)],
    ),
  );

  test('suppression', () =>
    fc.assert(
      fc.asyncProperty(
        seeds,
        upTo(3),
        upTo(1400),
        upTo(900),
        upTo(9),
        (seed, images, count, maxOutputs, tenths) =>
          expectAgreement(
            () => [
              tf.div(seededBoxes([images, count], 60, 60, seed), 3),
              awkwardScores([images, count], 20, seed + 1),
              tf.cast(tf.mul(seededTensor([images, count], seed + 2), 1 + (seed % 3)), 'int32'),
            ],
            (boxes, scores, groups) =>
              Object.values(
                ops.nonMaxSuppression(boxes, scores, {
                  iouThreshold: tenths / 10,
                  maxOutputs,
                  groups,
                }),
              ),
          ),
      ),
      runs,
    ));

  test('a chain in which each box overlaps only the next keeps every other one', async () => {
    const chain = Array.from({ length: 601 }, (_, at) => [at, 0, at + 2, 1]);
    const [indices] = await resultsOn(
      backend,
      () => [tf.tensor([chain]), tf.ones([1, 601])],
      (boxes, scores) => [
        ops.nonMaxSuppression(boxes, scores, { iouThreshold: 0.3, maxOutputs: 301 }).indices,
      ],
    );
    expect([...indices]).toEqual(Array.from({ length: 301 }, (_, at) => 2 * at));
  });

  test('pyramidRoiAlign and its gradient', () =>
    fc.assert(
      fc.asyncProperty(
        seeds,
        upTo(3),
        upTo(23),
        upTo(5),
        upTo(40),
        upTo(17),
        (seed, images, count, size, width, channels) =>
          expectAgreement(
            () => [
              tf.sub(tf.mul(seededBoxes([images, count], 30, 70, seed), 0.75), 5),
              seededTensor([images, 26, width, channels], seed + 1),
              seededTensor([images, 13, Math.ceil(width / 2), channels], seed + 2),
            ],
            regionsAndGradients(size),
            2e-5,
          ),
      ),
      runs,
    ));
});

test('on onnx, the gradient of boxes that pile up is the same on every run', async () => {
  const inputs = (): tf.Tensor[] => [
    seededBoxes([2, 100], 3, 3, 1),
    ...[16, 8].map((side) => seededTensor([2, side, side, 32], side)),
  ];
  const results = await resultsOn('onnx', inputs, regionsAndGradients(7));
  const [, gradient] = await resultsOn('onnx', inputs, regionsAndGradients(7));
  expect(gradient).toEqual(results[1]);
});

describe('with the CPU plugin', () => {
  beforeEach(useCpuPlugin);
  const checks = CHECKS.filter(({ name }) => DETECTION_CASES.some((one) => one.name === name));

  test.for(checks)('$name agrees with the cpu backend', async (check) => {
    const error = await conformanceError(check, 'xla', { gradients: true, compiled: true });
    expect(error).toBeLessThan(check.tolerance);
  });

  test('boxes stay float32 between the convolutions of a step in bfloat16', async () => {
    const size = [600, 600] as const;
    const anchors = tf.add(seededBoxes([1, 48], 500, 90, 1), 0.37);
    const map = seededTensor<tf.Tensor4D>([1, 6, 8, 4], 2);
    const step = jit(
      (filter: tf.Tensor4D) => {
        let seen: tf.Tensor[] = [];
        const gradient = tf.grad((weights) => {
          const features = ops.conv2d(map, weights as tf.Tensor4D);
          const deltas = tf.reshape(features, [1, 48, 4]);
          const boxes = ops.clipBoxes(ops.decodeBoxes(deltas, anchors), size);
          const { indices } = ops.nonMaxSuppression(boxes, tf.sum(deltas, 2), {
            iouThreshold: 0.5,
            maxOutputs: 8,
          });
          const kept = ops.gatherRows(boxes, indices);
          const regions = ops.roiAlign(features, kept, { size: 3, stride: 75 });
          seen = [deltas, indices, kept, features, regions].map((x) => tf.keep(tf.clone(x)));
          return project(ops.conv2d(tf.squeeze(regions, [0]), weights as tf.Tensor4D));
        })(filter);
        return [...seen, gradient];
      },
      { precision: 'bfloat16' },
    );
    const [deltas, indices, kept, features, regions] = step(
      tf.mul(seededTensor([1, 1, 4, 4], 3), 0.3),
    );
    const boxes = ops.gatherRows(ops.clipBoxes(ops.decodeBoxes(deltas, anchors), size), indices);
    expect(scaledError(await kept.data(), await boxes.data())).toBeLessThan(1e-6);
    const exact = ops.roiAlign(features as tf.Tensor4D, boxes, { size: 3, stride: 75 });
    expect(scaledError(await regions.data(), await exact.data())).toBeLessThan(1e-5);
  });
});
