import { bytesTensor, jit, useBackend } from '@oodseg/backend';
import { uniformNoise } from '@oodseg/ops';
import * as tf from '@tensorflow/tfjs-core';
import { describe, expect, test, vi } from 'vitest';
import { useLeakCheckedBackend } from './leaks.js';

const counts = useLeakCheckedBackend();
const vector = (...values: number[]): tf.Tensor1D => tf.tensor1d(values);

describe('recording', () => {
  test('happens once for each set of shapes, dtypes and other arguments', () => {
    const body = vi.fn((x: tf.Tensor, factor: number) => tf.mul(x, factor));
    const scale = jit(body);
    expect(scale(vector(1, 2), 2).arraySync()).toEqual([2, 4]);
    expect(scale(vector(3, 4), 2).arraySync()).toEqual([6, 8]);
    expect([body.mock.calls.length, counts.graphs.length]).toEqual([1, 1]);
    expect(scale(vector(1, 2, 3), 2).arraySync()).toEqual([2, 4, 6]);
    expect(scale(vector(1, 2), 3).arraySync()).toEqual([3, 6]);
    expect(scale(tf.tensor1d([1, 2], 'int32'), 2).arraySync()).toEqual([2, 4]);
    expect(scale(vector(5, 6), 2).arraySync()).toEqual([10, 12]);
    expect([body.mock.calls.length, counts.graphs.length]).toEqual([4, 4]);
  });

  test('refuses an argument whose changes it could not see', () => {
    const ignore = jit((hidden: unknown) => tf.scalar(Number(Boolean(hidden))));
    class Holder {
      x = vector(1);
    }
    for (const hidden of [new Holder(), new Map([['x', vector(1)]]), Float32Array.of(1)]) {
      expect(() => ignore(hidden)).toThrow('pass tensors, in arrays or plain objects');
    }
  });

  test('keeps the nesting of arguments and results', () => {
    const mix = jit(({ pair: [a, b] }: { pair: tf.Tensor[] }, unused: tf.Tensor) => ({
      both: [tf.add(a, b), a, a],
      fixed: tf.scalar(7),
      empty: tf.slice(unused, 0, 0),
      label: 'kept',
    }));
    const { both, fixed, empty, label } = mix({ pair: [vector(1), vector(2)] }, vector(9));
    expect([...both, fixed, empty].map((x) => x.arraySync())).toEqual([[3], [1], [1], 7, []]);
    expect(label).toBe('kept');
  });

  test('does not confuse two arguments that were once the same tensor', () => {
    const subtract = jit((a: tf.Tensor, b: tf.Tensor) => tf.sub(a, b));
    const x = vector(5);
    expect(subtract(x, x).arraySync()).toEqual([0]);
    expect(subtract(x, vector(1)).arraySync()).toEqual([4]);
  });

  test('takes bytes, empty tensors and results that have not run yet', () => {
    const join = jit((a: tf.Tensor, b: tf.Tensor) => tf.concat([tf.cast(a, 'float32'), b]));
    const bytes = bytesTensor(Uint8Array.of(0, 255), [2]);
    expect(join(bytes, tf.neg(vector(1))).arraySync()).toEqual([0, 255, -1]);
    expect(join(bytes, vector()).arraySync()).toEqual([0, 255]);
    expect(bytes.dataSync()).toEqual(Int32Array.of(0, 255));
    expect(() => bytesTensor(Uint8Array.of(1), [2])).toThrow('takes 2 bytes, not 1');
  });

  test('frees its programs when disposed of, and keeps only so many', () => {
    const before = counts.programs;
    const offset = tf.add(vector(1), 1);
    const shift = jit((x: tf.Tensor) => tf.add(x, offset));
    for (let length = 1; length <= 40; length++) shift(tf.ones([length]));
    expect(counts.programs - before).toBeLessThan(40);
    shift.dispose();
    // The one left computed `offset`.
    expect(counts.programs).toBe(before + 1);
    expect(shift(vector(1)).arraySync()).toEqual([3]);
    shift.dispose();
  });

  test('only tidies on a backend that does not compile', async () => {
    await useBackend('cpu');
    const x = vector(1, 2);
    const { numTensors } = tf.memory();
    expect(jit((a: tf.Tensor) => tf.add(tf.square(a), 1))(x).arraySync()).toEqual([2, 5]);
    expect(tf.memory().numTensors).toBe(numTensors + 1);
  });
});

describe('composing', () => {
  test('a jitted function inside another makes one program', () => {
    const square = jit((x: tf.Tensor) => tf.square(x));
    const outer = jit((x: tf.Tensor) => square(tf.add(square(x), 1)));
    expect(outer(vector(1, 2)).arraySync()).toEqual([4, 25]);
    expect(counts.graphs).toHaveLength(1);
  });

  test('gradients pass through a jitted function, from outside and inside jit', () => {
    const cube = jit((x: tf.Tensor) => tf.sum(tf.mul(x, tf.square(x))));
    expect(cube(vector(1, 2)).arraySync()).toBe(9);
    expect(tf.grad(cube)(vector(1, 2)).arraySync()).toEqual([3, 12]);
    expect(jit((x: tf.Tensor) => tf.grad(cube)(x))(vector(2, 3)).arraySync()).toEqual([12, 27]);
  });

  test('noise from a seed tensor is fresh, and equals that of the cpu backend', async () => {
    const noise = jit((seed: tf.Scalar) => uniformNoise([6], seed));
    const draw = () => [1, 2, 1].map((seed) => noise(tf.scalar(seed, 'int32')).arraySync());
    const compiled = draw();
    expect(compiled[0]).not.toEqual(compiled[1]);
    expect(compiled[0]).toEqual(compiled[2]);
    expect(counts.graphs).toHaveLength(1);
    await useBackend('cpu');
    expect(draw()).toEqual(compiled);
  });
});

describe('what cannot be compiled is an error that leaves the backend usable', () => {
  test.for<[string, (x: tf.Tensor) => unknown, RegExp]>([
    ['dataSync', (x) => x.dataSync(), /cannot be read inside jit/],
    [
      'a read under a gradient',
      (x) => tf.grad((y) => tf.scalar(y.dataSync()[0]))(x),
      /cannot be read/,
    ],
    ['tf.randomNormal', (x) => tf.add(x, tf.randomNormal([2])), /drawn on the host/],
    ['tf.dropout', (x) => tf.dropout(x, 0.5), /drawn on the host/],
    ['Math.random', (x) => tf.mul(x, Math.random()), /drawn on the host/],
    ['a kernel that falls back', (x) => tf.unique(x).values, /cannot compile .* Unique/],
    ['an async function', async (x) => x, /synchronous/],
    ['an async function that reads', async (x) => x.data(), /synchronous/],
    ['a mistake in shapes', (x) => tf.add(x, tf.ones([3])), /could not be broadcast/],
  ])('%s', ([, body, message]) => {
    const { random } = Math;
    const total = tf.variable(vector(1, 2));
    const failing = jit((x: tf.Tensor) => {
      total.assign(tf.add(total, x));
      return body(x);
    });
    expect(() => failing(vector(3, 4))).toThrow(message);
    expect(Math.random).toBe(random);
    expect(jit(() => tf.neg(total))().arraySync()).toEqual([-1, -2]);
  });

  test('a tensor that was kept from inside', () => {
    let kept!: tf.Tensor;
    jit((x: tf.Tensor) => void (kept = tf.keep(tf.neg(x))))(vector(1));
    expect(() => kept.dataSync()).toThrow('kept from inside jit');
    kept.dispose();
  });

  test('a disposed argument', () => {
    const x = vector(1);
    x.dispose();
    expect(() => jit(tf.neg)(x)).toThrow('disposed');
  });
});
