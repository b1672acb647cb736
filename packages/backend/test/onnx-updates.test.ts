import { jit, useBackend } from '@oodseg/backend';
import * as tf from '@tensorflow/tfjs-core';
import { scaledError, seededTensor } from '#testing/gradients';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const RUNS = { seed: 1, numRuns: 10 };

/** Three steps with momentum, of which the second has a NaN and is switched off. */
async function stateAfterSteps(backend: string, shapes: number[][]) {
  await useBackend(backend);
  return tf.tidy(() => {
    const weights = shapes.map((shape, at) => tf.variable(seededTensor(shape, at)));
    const moments = shapes.map((shape) => tf.variable(tf.zeros(shape)));
    const step = jit((rate: tf.Tensor, ...gradients: tf.Tensor[]) => {
      const isFinite = tf.isFinite(tf.addN(gradients.map((x) => tf.sum(x))));
      weights.forEach((weight, at) => {
        const gradient = tf.where(isFinite, gradients[at], tf.zerosLike(weight));
        moments[at].assign(tf.add(tf.mul(moments[at], at % 7 === 6 ? 0.5 : 0.9), gradient));
        weight.assign(tf.sub(weight, tf.mul(tf.tanh(moments[at]), rate)));
      });
      return [weights[0].clone()];
    });
    // Results that are still held must outlast the later steps.
    const held = [1, NaN, 2].flatMap((factor) =>
      step(
        tf.scalar(0.1),
        ...shapes.map((shape, at) => tf.mul(seededTensor(shape, 50 + at), at === 1 ? factor : 1)),
      ),
    );
    step.dispose();
    const values = [...held, ...weights, ...moments].map((x) => x.dataSync());
    tf.dispose([weights, moments]);
    return values;
  });
}

test('variables of any shapes are updated as on the cpu backend', async () => {
  const side = (max: number) => fc.integer({ min: 1, max });
  const small = fc.array(fc.array(side(9), { maxLength: 3 }), { minLength: 20, maxLength: 30 });
  const large = fc.array(fc.tuple(side(3), side(90), side(90)), { minLength: 3, maxLength: 5 });
  await fc.assert(
    fc.asyncProperty(large, small, async (...groups) => {
      const expected = await stateAfterSteps('cpu', groups.flat());
      const actual = await stateAfterSteps('onnx', groups.flat());
      expected.forEach((values, at) => expect(scaledError(actual[at], values)).toBeLessThan(1e-6));
    }),
    RUNS,
  );
});

test.for([[], [1], [1, 1, 1]].map((shape) => ({ shape })))(
  'a step may be scaled by one number of the shape $shape',
  async ({ shape }) => {
    await useBackend('onnx');
    const found = tf.tidy(() => {
      const weight = tf.variable(tf.ones([1, 2, 32]));
      const step = jit((x: tf.Tensor, rate: tf.Tensor) =>
        weight.assign(tf.sub(weight, tf.mul(x, rate))),
      );
      step(tf.reshape(tf.range(0, 64), [2, 32]), tf.fill(shape, 0.5));
      const values = [...weight.dataSync()];
      step.dispose();
      weight.dispose();
      return values;
    });
    expect(found).toEqual(Array.from({ length: 64 }, (_, at) => 1 - at / 2));
  },
);

test('slices that nearly fill their source are right, also with gaps and overlaps', async () => {
  await useBackend('onnx');
  const nudge = fc.integer({ min: -1, max: 1 });
  fc.assert(
    fc.property(fc.array(nudge, { minLength: 2, maxLength: 5 }), (nudges) => {
      const bands = nudges.map((by, at) => [1 + 20 * at + by, 20] as const);
      const width = 20 * bands.length + 2;
      const rows = [0, 1].map((row) => Array.from({ length: width }, (_, at) => row * width + at));
      const found = tf.tidy(() => {
        const cut = jit((x: tf.Tensor) =>
          bands.map(([start, length]) => tf.slice(x, [0, start], [2, length])),
        );
        const pieces = cut(tf.tensor(rows)).map((piece) => piece.arraySync());
        cut.dispose();
        return pieces;
      });
      expect(found).toEqual(
        bands.map(([start, length]) => rows.map((row) => row.slice(start, start + length))),
      );
    }),
    RUNS,
  );
});
