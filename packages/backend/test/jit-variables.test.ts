import { bytesTensor, jit, useBackend } from '@oodseg/backend';
import * as tf from '@tensorflow/tfjs-core';
import { expect, test, vi } from 'vitest';
import { scaledError, seededTensor } from '#testing/gradients';
import { useLeakCheckedBackend } from './leaks.js';

const counts = useLeakCheckedBackend();
const vector = (...values: number[]): tf.Tensor1D => tf.tensor1d(values);
const variable = (...values: number[]): tf.Variable =>
  tf.tidy(() => tf.variable(vector(...values)));
const incrementer = (total: tf.Variable) => jit(() => total.assign(tf.add(total, 1)));

test('variables are read and assigned in order, by one program', () => {
  const total = variable(1);
  const accumulate = jit((x: tf.Tensor) => {
    const before = tf.clone(total);
    total.assign(tf.add(total, x));
    return [before, tf.mul(total, 10)];
  });
  expect(accumulate(vector(2)).map((x) => x.arraySync())).toEqual([[1], [30]]);
  total.assign(vector(5));
  expect(accumulate(vector(1)).map((x) => x.arraySync())).toEqual([[5], [60]]);
  expect(total.arraySync()).toEqual([6]);
  expect(counts.graphs).toHaveLength(1);
});

test('variables can be swapped, and passed as arguments', () => {
  const [a, b, c] = [variable(1), variable(2), variable(3)];
  const swap = jit((first: tf.Variable, second: tf.Variable) => {
    const held = tf.clone(first);
    first.assign(second);
    second.assign(held);
  });
  swap(a, b);
  swap(b, c);
  swap(a, b);
  expect([a, b, c].map((v) => v.dataSync()[0])).toEqual([3, 2, 1]);
});

test('variables that start from one tensor part ways', () => {
  const start = tf.neg(vector(1));
  const [a, b] = [tf.variable(start), tf.variable(start)];
  incrementer(a)();
  expect([a, b, start].map((x) => x.dataSync()[0])).toEqual([0, -1, -1]);
});

test('two functions share a variable', () => {
  const total = variable(1);
  const [increment, double] = [incrementer(total), jit(() => total.assign(tf.mul(total, 2)))];
  for (const step of [increment, double, increment, double]) step();
  expect(total.arraySync()).toEqual([10]);
});

test('snapshots taken before a step keep the old value', async () => {
  const total = variable(0);
  const increment = incrementer(total);
  increment();
  const clone = tf.clone(total);
  increment();
  const unrun = tf.mul(total, 10);
  increment();
  const unread = total.data();
  increment();
  const returned = jit(() => total)();
  increment();
  expect([clone, unrun, returned, total].map((x) => x.dataSync()[0])).toEqual([1, 20, 4, 5]);
  expect([...(await unread)]).toEqual([3]);
});

test('an inference program follows its weights, and stops recompiling', () => {
  const weight = variable(2);
  const predict = jit((x: tf.Tensor) => tf.mul(x, weight));
  expect(predict(vector(1)).arraySync()).toEqual([2]);
  for (const value of [3, 4, 5]) {
    weight.assign(vector(value));
    expect(predict(vector(1)).arraySync()).toEqual([value]);
  }
  expect(counts.graphs).toHaveLength(2);
});

test.for([
  ['adam', () => tf.train.adam(0.1)],
  ['adamax', () => tf.train.adamax(0.1)],
  ['rmsprop', () => tf.train.rmsprop(0.1)],
  ['adagrad', () => tf.train.adagrad(0.1)],
] as const)('%s, which creates variables inside, equals the eager one', async ([, create]) => {
  function train(): number[] {
    const weights = tf.variable(seededTensor([3, 2], 1));
    const optimizer = create();
    const step = jit((x: tf.Tensor) =>
      optimizer.minimize(() => tf.mean(tf.square(tf.sub(tf.matMul(x, weights), 1))), true, [
        weights,
      ]),
    );
    const losses = [2, 3, 4, 5, 6].map((seed) => step(seededTensor([4, 3], seed))!.arraySync());
    step.dispose();
    optimizer.dispose();
    return [...losses, ...weights.dataSync()];
  }
  const compiled = train();
  expect(counts.graphs).toHaveLength(2);
  await useBackend('cpu');
  expect(scaledError(compiled, train())).toBeLessThan(1e-5);
});

test('variables that a failed call created say that they have no value', () => {
  const weight = variable(1);
  const optimizer = tf.train.adam();
  const step = jit((reads: boolean) => {
    const loss = optimizer.minimize(() => tf.sum(tf.square(weight)), true);
    if (reads) loss!.dataSync();
  });
  expect(() => step(true)).toThrow('cannot be read');
  expect(() => step(false)).toThrow('create the model or optimiser again');
  expect(weight.arraySync()).toEqual([1]);
  step.dispose();
  optimizer.dispose();
});

test('freezing and thawing a variable takes effect', () => {
  const [a, b] = [variable(1), variable(1)];
  const optimizer = tf.train.sgd(1);
  const step = jit(() => void optimizer.minimize(() => tf.sum(tf.add(a, b))));
  step();
  b.trainable = false;
  step();
  expect([a, b].map((v) => v.dataSync()[0])).toEqual([-1, 0]);
  b.trainable = true;
  step();
  expect([a, b].map((v) => v.dataSync()[0])).toEqual([-2, -1]);
  step.dispose();
  optimizer.dispose();
});

test('a function whose variable or tensor was replaced is recorded again', () => {
  let [weight, offset] = [variable(2), vector(10)];
  const body = vi.fn(() => tf.add(weight, offset));
  const sum = jit(body);
  expect(sum().arraySync()).toEqual([12]);
  weight.dispose();
  expect(sum).toThrow('disposed');
  weight = variable(3);
  expect(sum().arraySync()).toEqual([13]);
  offset.dispose();
  offset = vector(20);
  expect(sum().arraySync()).toEqual([23]);
  sum.dispose();
});

test('a variable can start from bytes', () => {
  const count = tf.variable(bytesTensor(Uint8Array.of(255), [1]));
  jit(() => count.assign(tf.add(count, tf.scalar(1, 'int32'))))();
  expect(count.arraySync()).toEqual([256]);
});

test('tensors and variables made on another backend work, and can go back', async () => {
  await useBackend('cpu');
  // On the cpu backend all of these share one array of integers.
  const grid = tf.tensor2d([1, 2, 3, 4], [2, 2], 'int32');
  const flat = tf.cast(tf.reshape(grid, [4]), 'float32');
  const total = tf.variable(tf.reshape(flat, [4, 1]));
  await useBackend('counting');
  expect(tf.div(flat, 2).arraySync()).toEqual([0.5, 1, 1.5, 2]);
  const addColumn = jit((x: tf.Tensor) =>
    total.assign(tf.add(total, tf.expandDims(tf.div(x, 2), 1))),
  );
  addColumn(flat);
  expect(tf.transpose(grid).arraySync()).toEqual([
    [1, 3],
    [2, 4],
  ]);
  const unrun = tf.neg(total);
  await useBackend('cpu');
  expect([...tf.sub(total, unrun).dataSync()]).toEqual([3, 6, 9, 12]);
});
