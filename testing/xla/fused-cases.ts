// Programs that our fused kernels take over. They need no vitest, so a GPU host runs them too.
import { DenseBlock } from '@oodseg/backbones';
import { jit, useBackend, type Precision } from '@oodseg/backend';
import { IGNORE_LABEL, OUTLIER_LABEL } from '@oodseg/core';
import * as losses from '@oodseg/losses';
import { channelMoments, conv2d, scaleShift, type ConvOptions } from '@oodseg/ops';
import { Adam } from '@oodseg/train';
import * as tf from '@tensorflow/tfjs-core';
import { analyticGradients, project, seededTensor } from '../gradients.js';

export interface FusedCase {
  readonly name: string;
  /** How many kernels of ours the program should launch, by the start of their name. */
  readonly kernels: Readonly<Record<string, number>>;
  /** The largest relative L2 error of any output in bfloat16. */
  readonly tolerance: number;
  create(): {
    inputs: tf.Tensor[];
    run(...inputs: tf.Tensor[]): tf.Tensor[];
    /** Variables to compare after the run, besides its outputs. */
    state?: tf.Variable[];
    dispose?(): void;
  };
}

/** Multiples of 1/64, which bfloat16 holds exactly: both precisions then gate the same pixels. */
function exact(shape: number[], seed: number): tf.Tensor {
  return tf.tidy(() => tf.div(tf.round(tf.mul(seededTensor(shape, seed), 64)), 64));
}

function unit(name: string, input: number[], filter: number[], options?: ConvOptions): FusedCase {
  const f = (...inputs: tf.Tensor[]): tf.Tensor4D => {
    const [x, scale, shift, w] = inputs as [tf.Tensor4D, tf.Tensor1D, tf.Tensor1D, tf.Tensor4D];
    return conv2d(scaleShift(x, scale, shift, { relu: true }), w, options);
  };
  return {
    name,
    kernels: { conv: 2 },
    tolerance: 0.01,
    create: () => ({
      inputs: [input, [input[3]], [input[3]], filter].map((shape, at) => exact(shape, at + 1)),
      run: (...xs) => [
        f(...xs),
        ...Object.values(channelMoments(f(...xs))),
        ...analyticGradients(f, xs),
      ],
    }),
  };
}

function denseBlock(name: string, shape: number[], depth: number, training: boolean): FusedCase {
  return {
    name,
    kernels: training ? { conv: 4 * depth } : { conv: 2 * depth, vectors: 0 },
    tolerance: training ? 0.03 : 0.01,
    create() {
      const block = new DenseBlock({ name: 'block', depth, growth: 32, seed: 1 });
      block.build(shape);
      const x = tf.tidy(() => tf.variable(exact(shape, 1)));
      const apply = (): tf.Tensor => block.call(x, { training }) as tf.Tensor;
      const weights = block.weights.map((weight) => weight.read() as tf.Variable);
      // A ReLU that rounding flips changes a gradient by a whole term, so here they stay open.
      for (const beta of training ? weights.filter(({ name }) => name.includes('beta')) : []) {
        tf.tidy(() => beta.assign(tf.fill(beta.shape, 4)));
      }
      const trained = [x, ...weights.filter(({ trainable }) => trainable)];
      const parameters = trained.map(
        (variable) => [variable.name, { variable, rateScale: 1 }] as const,
      );
      const options = { beta1: 0.5, beta2: 0.9, epsilon: 1, weightDecay: 0.01, amsgrad: true };
      const adam = new Adam(new Map(parameters), options);
      const state = [x, ...weights, ...adam.variables().values()];
      // Moments that start at zero would not show whether they are read.
      tf.tidy(() => adam.variables().forEach((moment) => moment.assign(tf.onesLike(moment))));
      return {
        inputs: [adam.coefficients(1, 0.1)],
        run(coefficients) {
          if (!training) return [apply()];
          const { grads } = tf.variableGrads(
            () => tf.mul<tf.Scalar>(project(tf.square(apply())), 0.01),
            trained,
          );
          adam.update(grads, coefficients as tf.Tensor1D);
          return [];
        },
        state: training ? state : [],
        dispose: () => tf.dispose(state),
      };
    },
  };
}

/** Each new chunk passes through another op, as under dropout, so no kernel can write it in place. */
function growingMap(): FusedCase {
  const f = (x: tf.Tensor, ...filters: tf.Tensor[]): tf.Tensor =>
    filters.reduce((map, filter) => {
      const scale = exact(map.shape.slice(3), 9) as tf.Tensor1D;
      const activated = scaleShift(map as tf.Tensor4D, scale, tf.add(scale, 4), { relu: true });
      const chunk = conv2d(activated, tf.mul<tf.Tensor4D>(filter, 1 / 64));
      return tf.concat([map, tf.sin(chunk)], 3);
    }, x);
  const shapes = [[1, 6, 7, 16], ...[16, 32, 48].map((channels) => [1, 1, channels, 16])];
  return {
    name: 'a map that grows by other ops',
    kernels: { conv: 6 },
    tolerance: 0.02,
    create: () => ({
      inputs: shapes.map((shape, at) => exact(shape, at + 1)),
      run: (...xs) => [f(xs[0], ...xs.slice(1)), ...analyticGradients(f, xs)],
    }),
  };
}

type PixelLoss = (logits: tf.Tensor4D, labels: tf.Tensor3D) => tf.Scalar;

/** The loss and its gradient stay in float32. */
function pixelLoss(
  name: string,
  loss: PixelLoss,
  coarse = [1, 3, 4, 5],
  size = [12, 16],
): FusedCase {
  const labelsOf = (noise: tf.Tensor): tf.Tensor => {
    const known = [...Array(coarse[3] - 1).keys(), OUTLIER_LABEL, IGNORE_LABEL];
    return tf.gather(
      tf.tensor1d(known, 'int32'),
      tf.cast(tf.mul(tf.abs(noise), known.length - 0.01), 'int32'),
    );
  };
  return {
    name,
    // The first adds up the weights that the gradient is divided by.
    kernels: { pixels: 2 },
    tolerance: 2e-5,
    create: () => ({
      inputs: tf.tidy(() => [
        tf.mul(seededTensor(coarse, 1), 4),
        labelsOf(seededTensor([coarse[0], ...size], 2)),
      ]),
      run(logits, labels) {
        const { value, grad } = tf.valueAndGrad((x) =>
          loss(x as tf.Tensor4D, labels as tf.Tensor3D),
        )(logits);
        return [value, grad];
      },
    }),
  };
}

const twoHeads: PixelLoss = (logits, labels) => {
  const [classLogits, outlierLogits] = tf.split<tf.Tensor4D>(logits, [logits.shape[3] - 1, 1], 3);
  return tf.add(
    losses.crossEntropyLoss(classLogits, labels, { classWeights: [1, 2, 0.5] }),
    losses.outlierHeadLoss(tf.concat([outlierLogits, tf.neg(outlierLogits)], 3), labels),
  );
};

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

export const FUSED_CASES: readonly FusedCase[] = [
  unit('1×1 on ragged tiles', [3, 9, 11, 72], [1, 1, 72, 48]),
  unit('1×1 of 19 filters', [2, 8, 8, 128], [1, 1, 128, 19]),
  unit('1×1 of 256 filters', [1, 8, 8, 24], [1, 1, 24, 256]),
  unit('3×3', [2, 7, 13, 128], [3, 3, 128, 32]),
  unit('3×2, dilated and unevenly padded', [2, 9, 6, 136], [3, 2, 136, 16], {
    dilations: [2, 1],
    padding: 'same',
  }),
  denseBlock('a dense block in training', [2, 9, 10, 40], 3, true),
  denseBlock('a dense block in inference', [1, 9, 10, 40], 4, false),
  growingMap(),
  clippedUpdate(),
  crossedUpdates(),
  pixelLoss('two heads on several strips, at an uneven scale', twoHeads, [2, 11, 5, 4], [27, 131]),
  pixelLoss('the bounded Dirichlet loss', losses.dirichletLoss),
  pixelLoss('the literal Dirichlet loss', (x, labels) =>
    losses.dirichletLoss(x, labels, { mode: 'literal' }),
  ),
  pixelLoss('the evidential loss', losses.evidentialLoss),
  pixelLoss('the prior network loss', losses.priorNetworkLoss),
  pixelLoss('the loss of an outlier class', losses.outlierClassLoss),
  pixelLoss('the multi-label loss', losses.multiLabelLoss),
  pixelLoss('the energy margin loss', losses.energyMarginLoss),
];

/** Runs a case on a backend, and leaves that backend active. */
async function runFusedCase(
  { create }: FusedCase,
  backend: string,
  precision: Precision,
): Promise<Float32Array[]> {
  await useBackend(backend);
  const { inputs, run, state = [], dispose } = create();
  const program = jit(run, { precision });
  const outputs = program(...inputs);
  const values = await Promise.all(
    [...outputs, ...state].map((output) => output.data<'float32'>()),
  );
  tf.dispose([inputs, outputs]);
  program.dispose();
  dispose?.();
  return values;
}

/** ‖actual − expected‖ / ‖expected‖ */
export function relativeError(actual: ArrayLike<number>, expected: ArrayLike<number>): number {
  let [error, norm] = [0, 0];
  for (let at = 0; at < expected.length; at++) {
    error += (actual[at] - expected[at]) ** 2;
    norm += expected[at] ** 2;
  }
  return error === 0 ? 0 : Math.sqrt(error / norm);
}

/** How far `backend` in bfloat16 is from tfjs's cpu backend, which runs the program as written. */
export async function fusedError(fusedCase: FusedCase, backend: string): Promise<number> {
  const expected = await runFusedCase(fusedCase, 'cpu', 'float32');
  const actual = await runFusedCase(fusedCase, backend, 'bfloat16');
  return Math.max(...expected.map((values, at) => relativeError(actual[at], values)));
}
