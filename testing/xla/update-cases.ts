// Updates of several variables, which share a launch and may work in place.
import * as tf from '@tensorflow/tfjs-core';
import { exact, type FusedCase } from './fused-case.js';

/** An update of many weights of many sizes, which their gradients' norm decides. */
function clippedUpdate(): FusedCase {
  const shapes = [[3], [5, 7], [4100], [2, 3, 4, 5], [1], [64], [33], [1030], [2, 2]];
  return {
    name: 'an update behind a check of all gradients',
    kernels: { squares: 1, vectors: 1 },
    tolerance: 1e-5,
    create() {
      const state = shapes.map((shape, at) => tf.tidy(() => tf.variable(exact(shape, at + 20))));
      return {
        inputs: shapes.map((shape, at) => exact(shape, at + 1)),
        run(...gradients) {
          const flat = tf.concat(gradients.map((x) => tf.reshape(x, [-1])));
          const squares = tf.sum(tf.square(flat));
          const gated = tf.where(tf.isFinite(squares), flat, tf.zerosLike(flat));
          const parts = tf.split(
            gated,
            state.map(({ size }) => size),
          );
          const rate = tf.div(10, tf.sqrt(squares));
          state.forEach((x, at) =>
            x.assign(tf.sub(x, tf.mul(tf.reshape(parts[at], x.shape), rate))),
          );
          return [squares];
        },
        state,
        dispose: () => tf.dispose(state),
      };
    },
  };
}

/** Each update reads the variable that the other replaces, so neither may work in place. */
function crossedUpdates(): FusedCase {
  return {
    name: 'two updates that read each other',
    kernels: { vectors: 1 },
    tolerance: 1e-6,
    create() {
      const state = [1, 2].map((seed) => tf.tidy(() => tf.variable(exact([3000], seed))));
      const [a, b] = state;
      return {
        inputs: [tf.tensor1d([0.5, 2])],
        run(rates) {
          const [first, second] = tf.unstack(rates);
          const next = [tf.add(a, tf.mul(b, first)), tf.sub(b, tf.mul(a, second))];
          state.forEach((x, at) => x.assign(next[at]));
          return [];
        },
        state,
        dispose: () => tf.dispose(state),
      };
    },
  };
}

/** One update reads the variable that the other replaces, in a shape that a third operation uses. */
function updateFromView(): FusedCase {
  return {
    name: 'an update that reads another variable reshaped',
    kernels: { vectors: 1 },
    tolerance: 1e-6,
    create() {
      const shapes = [
        [60, 50],
        [50, 60],
      ];
      const state = shapes.map((shape, at) => tf.tidy(() => tf.variable(exact(shape, at + 1))));
      const [a, b] = state;
      return {
        inputs: [tf.tensor1d([0.5, 2])],
        run(rates) {
          const [first, second] = tf.unstack(rates);
          const view = tf.reshape(a, b.shape);
          const next = [tf.mul(a, first), tf.sub(b, tf.mul(view, second))];
          const output = tf.sin(view);
          state.forEach((x, at) => x.assign(next[at]));
          return [output];
        },
        state,
        dispose: () => tf.dispose(state),
      };
    },
  };
}

export const UPDATE_CASES: readonly FusedCase[] = [
  clippedUpdate(),
  crossedUpdates(),
  updateFromView(),
];
