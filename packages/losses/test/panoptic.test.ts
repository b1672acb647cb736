import { readFileSync } from 'node:fs';
import '@tensorflow/tfjs-backend-cpu';
import * as tf from '@tensorflow/tfjs-core';
import { describe, expect, test } from 'vitest';
import { InputError } from '@oodseg/core';
import { centreLoss, depthLoss, offsetLoss } from '@oodseg/losses';
import { seededTensor } from '#testing/gradients';

// Written by `python -m reference.golden.panoptic`.
const golden: Record<string, { value: number; gradient: number[] }> = JSON.parse(
  readFileSync(new URL('fixtures/panoptic.json', import.meta.url), 'utf8'),
);

type Loss = (predicted: tf.Tensor4D, seen: tf.Tensor3D) => tf.Scalar;

const SHAPE = [2, 15, 22];
const targets = (channels: number) => seededTensor<tf.Tensor4D>([...SHAPE, channels], 3);
const metres = (seen: tf.Tensor3D) =>
  tf.mul<tf.Tensor3D>(tf.exp(tf.mul(seededTensor(SHAPE, 3), 6)), seen);

const LOSSES: [name: string, channels: number, loss: Loss][] = [
  ['centre', 1, (x, seen) => centreLoss(x, targets(1), seen)],
  ['offset', 2, (x, seen) => offsetLoss(x, targets(2), seen)],
  ['logDepth', 1, (x, seen) => depthLoss(x, metres(seen))],
  ['metresDepth', 1, (x, seen) => depthLoss(x, metres(seen), { unit: 'metres' })],
];

describe.each(LOSSES)('%s', (name, channels, loss) => {
  const predicted = tf.mul<tf.Tensor4D>(seededTensor([2, 4, 6, channels], 1), 3);
  const seen = tf.cast(tf.greater<tf.Tensor3D>(seededTensor(SHAPE, 2), 0), 'int32');
  const differentiate = (mask: tf.Tensor3D) =>
    tf.valueAndGrad((x: tf.Tensor4D) => loss(x, mask))(predicted);

  test('matches PyTorch in value and gradient', () => {
    const { value, grad } = differentiate(seen);
    expect(value.dataSync()[0] / golden[name].value).toBeCloseTo(1, 5);
    tf.test_util.expectArraysClose(grad.dataSync(), golden[name].gradient, 1e-7);
  });

  test('is 0 with zero gradients when it sees nothing', () => {
    const { value, grad } = differentiate(tf.zerosLike(seen));
    expect([...value.dataSync(), ...grad.dataSync()].every((entry) => entry === 0)).toBe(true);
  });

  test('refuses another width or batch size', () => {
    expect(() => loss(tf.zeros([2, 4, 6, 3]), seen)).toThrow(`pass 2×h×w×${channels}`);
    expect(() => loss(tf.slice(predicted, 0, 1), seen)).toThrow(InputError);
  });
});

test('leaks no tensor and leaves its inputs alive', () => {
  const [one, two, seen] = [targets(1), targets(2), tf.ones<tf.Rank.R3>([2, 15, 22])];
  const before = tf.memory().numTensors;
  tf.dispose([centreLoss(one, one, seen), offsetLoss(two, two, seen), depthLoss(one, seen)]);
  expect(tf.memory().numTensors).toBe(before);
});

test('refuses weights of another size, and an unknown unit', () => {
  const one = targets(1);
  expect(() => centreLoss(one, one, tf.ones([2, 15, 1]))).toThrow(/weights.*pass 2×15×22/);
  expect(() => depthLoss(one, tf.ones([2, 15, 22]), { unit: 'feet' as 'log' })).toThrow(
    /log, metres/,
  );
});
