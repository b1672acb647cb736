import * as tf from '@tensorflow/tfjs-core';
import { expect, test } from 'vitest';
import { CHECKS } from '#testing/conformance/index';
import { runOrdinaryProgram } from '#testing/conformance/ordinary-program';
import { topologicalOrder } from '../src/graph/index.js';
import { useLeakCheckedBackend } from './leaks.js';
import { declaredOperations, operationOf } from './operations.js';

const counts = useLeakCheckedBackend();

test('nothing runs until a value is read, and then all of it is one program', async () => {
  const x = tf.tensor1d([1, 2]);
  const [doubled, total] = [tf.mul(x, 2), tf.sum(tf.square(x))];
  expect(counts.graphs).toHaveLength(0);
  expect(await total.array()).toBe(5);
  expect(doubled.arraySync()).toEqual([2, 4]);
  expect(counts.graphs).toHaveLength(1);
});

test('a loop reuses its program, whatever the numbers', () => {
  const results = [2, 3, 4].map((n) => tf.tidy(() => tf.pow(tf.scalar(n), n).arraySync()));
  expect(results).toEqual([4, 27, 256]);
  expect(counts.graphs).toHaveLength(1);
});

test('model.fit stops compiling after its first epochs', async () => {
  const compiled: number[] = [];
  await runOrdinaryProgram({ epochs: 6, onEpochEnd: () => compiled.push(counts.graphs.length) });
  expect(compiled[0]).toBeGreaterThan(0);
  expect(compiled[5]).toBe(compiled[1]);
});

test('an input may be disposed of, or its array refilled, before the op has run', () => {
  const array = Float32Array.of(1, 2);
  const x = tf.tensor1d(array);
  const y = tf.neg(x);
  x.dispose();
  array.fill(0);
  expect(y.arraySync()).toEqual([-1, -2]);
});

test('work that nobody wants any more is never compiled', () => {
  tf.tidy(() => void tf.exp(tf.tensor1d([1, 2])));
  expect(tf.tensor1d([3]).arraySync()).toEqual([3]);
  expect(counts.graphs).toHaveLength(0);
});

test('a kernel with no lowering runs on the cpu backend between compiled ones', () => {
  const { values, indices } = tf.unique(tf.neg(tf.tensor1d([3, 1, 3])));
  expect(tf.add(tf.sum(values), indices).arraySync()).toEqual([-4, -3, -4]);
});

test('a gather index that is computed out of range gives zeros', () => {
  const indices = tf.add(tf.tensor1d([0, 1], 'int32'), tf.scalar(1, 'int32'));
  expect(tf.gather(tf.tensor1d([5, 6]), indices).arraySync()).toEqual([6, 0]);
});

test('the conformance suite reaches every primitive', async () => {
  const cases = CHECKS.filter(({ needsGradients }) => !needsGradients);
  for (const check of cases) await check.run({ gradients: true, compiled: true });
  const reached = counts.graphs
    .flatMap(({ outputs }) => topologicalOrder(outputs))
    .map(operationOf);
  expect(declaredOperations()).toContain('unary erf');
  expect(declaredOperations().filter((name) => !reached.includes(name))).toEqual([]);
});
