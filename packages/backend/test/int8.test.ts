import {
  jit,
  measureRanges,
  toOnnx,
  useBackend,
  type Int8Ranges,
  type Network,
} from '@oodseg/backend';
import * as ops from '@oodseg/ops';
import * as tf from '@tensorflow/tfjs-core';
import fc from 'fast-check';
import { InferenceSession, Tensor } from 'onnxruntime-node';
import { beforeEach, expect, test } from 'vitest';
import { scaledError, seededTensor } from '#testing/gradients';

beforeEach(() => useBackend('onnx'));

type Layers = (x: tf.Tensor4D) => tf.Tensor4D;

const filter = (shape: number[], seed: number) => seededTensor(shape, seed) as tf.Tensor4D;
const vector = (length: number, seed: number) => seededTensor([length], seed) as tf.Tensor1D;
const conv = (x: tf.Tensor4D, side: number, seed: number, outputs = 32) =>
  ops.conv2d(x, filter([side, side, x.shape[3], outputs], seed));
const norm = (x: tf.Tensor4D, seed: number) =>
  ops.scaleShift(x, vector(x.shape[3], seed), vector(x.shape[3], seed + 1), { relu: true });

async function runExported<Input extends tf.Tensor>(
  network: Network<Input>,
  x: Input,
  int8: Int8Ranges,
): Promise<Float32Array> {
  const session = await InferenceSession.create(await toOnnx(network, x, { int8 }));
  const { y } = await session.run({ input: new Tensor(x.dataSync() as Float32Array, x.shape) });
  await session.release();
  return y.data as Float32Array;
}

/** Checks `layers`, before a last convolution that gives float32, against float32. */
async function expectClose(layers: Layers, x: tf.Tensor4D, limit = 0.04): Promise<void> {
  const network = (input: tf.Tensor4D) => {
    const y = layers(input);
    return { y: ops.conv2d(y, filter([1, 1, y.shape[3], 4], 9)) };
  };
  const run = (int8?: Int8Ranges) => {
    const program = jit(network, { int8 });
    const values = tf.tidy(() => program(x).y.dataSync());
    program.dispose();
    return values;
  };
  const [exact, int8] = [run(), await measureRanges(network, [x])];
  for (const values of [run(int8), await runExported(network, x, int8)]) {
    expect(scaledError(values, exact)).toBeGreaterThan(1e-4);
    expect(scaledError(values, exact)).toBeLessThan(limit);
  }
}

const integerConvolutions = async (layers: Layers, x: tf.Tensor4D) => {
  const network = (input: tf.Tensor4D) => ({ y: conv(layers(input), 1, 9) });
  const file = await toOnnx(network, x, { int8: await measureRanges(network, [x]) });
  return Buffer.from(file).toString('latin1').split('QLinearConv').length - 1;
};

test('convolves in int8 with any window, also where RGB pixels are folded', async () => {
  const upTo = (max: number, min = 1) => fc.integer({ min, max });
  const windows = fc.record({
    taps: fc.tuple(upTo(3), upTo(7)),
    stride: fc.constantFrom(1, 2, 3, 4),
    channels: fc.constantFrom(1, 3, 3, 8),
    width: fc.constantFrom(8, 12, 13),
  });
  await fc.assert(
    fc.asyncProperty(windows, async ({ taps, stride, channels, width }) => {
      const weights = filter([...taps, channels, 32], 2);
      const layers: Layers = (x) => ops.conv2d(x, weights, { strides: stride, padding: 'same' });
      await expectClose(layers, filter([2, 5, width, channels], 1));
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('keeps bytes through norms, pools, sums and joins of maps with different zeros', async () => {
  await expectClose(
    (x) => {
      const stem = tf.maxPool(norm(conv(x, 3, 2), 3), 3, 2, 'same');
      const joined = tf.concat([stem, conv(stem, 3, 4)], 3);
      const padded = tf.add<tf.Tensor4D>(conv(joined, 3, 5), conv(norm(joined, 6), 1, 7));
      const twice = tf.add<tf.Tensor4D>(tf.concat([stem, tf.relu(padded)], 3), joined);
      return conv(tf.avgPool(twice, 2, 2, 'valid'), 3, 8);
    },
    filter([1, 16, 16, 8], 1),
  );
});

test.for([
  { count: 2, tokens: 20, width: 24 },
  { count: 2, tokens: 520, width: 64 },
  { count: 1, tokens: 1601, width: 32 },
])('runs and exports a transformer on $tokens tokens without ranges', async (setting) => {
  const { count, tokens, width } = setting;
  const linear = (x: tf.Tensor, seed: number): tf.Tensor3D => {
    const matrix = tf.mul(seededTensor([width, width], seed), 2 / Math.sqrt(width));
    const rows = tf.add(tf.matMul(tf.reshape(x, [-1, width]), matrix), vector(width, seed));
    return tf.reshape(seed < 8 ? rows : tf.mul(rows, vector(width, seed + 9)), [
      count,
      tokens,
      width,
    ]);
  };
  const network = (x: tf.Tensor) => {
    const normed = ops.layerNorm(linear(x, 2), vector(width, 3), vector(width, 4));
    const [queries, keys, values] = [5, 6, 7].map((seed) => linear(normed, seed));
    const mixed = ops.attention(tf.mul(queries, 4), keys, values, { heads: 2 });
    const map = tf.expandDims<tf.Tensor4D>(linear(ops.gelu(linear(mixed, 8)), 9), 1);
    return { y: ops.conv2d(map, filter([1, 1, width, 4], 10)) };
  };
  const x = seededTensor([count, tokens, width], 1);
  const exact = jit(network)(x).y.dataSync();
  for (const values of [
    jit(network, { int8: new Map() })(x).y.dataSync(),
    await runExported(network, x, new Map()),
  ]) {
    expect(scaledError(values, exact)).toBeGreaterThan(1e-4);
    expect(scaledError(values, exact)).toBeLessThan(0.03);
  }
});

test.for([
  [10, 15],
  [10, 12],
] as const)('enlarges a map to %i × %i between integer convolutions', async ([height, width]) => {
  await expectClose(
    (x) => conv(ops.resizeBilinear(conv(x, 3, 2), [height, width]), 3, 3),
    filter([2, 5, 6, 8], 1),
  );
});

test('normalises the sum of a doubled map and a skip, and again before the last convolution', async () => {
  await expectClose(
    (x) => {
      const coarse = norm(conv(tf.avgPool(x, 2, 2, 'valid'), 3, 2), 3);
      const sum = tf.add<tf.Tensor4D>(ops.resizeBilinear(coarse, [6, 10]), conv(norm(x, 4), 1, 5));
      return norm(tf.relu(conv(norm(sum, 6), 3, 7)), 8);
    },
    filter([1, 6, 10, 8], 1),
  );
});

test.for([32, 40, 72])('runs inverted residual blocks that expand to %i channels', async (wide) => {
  const expanded = (x: tf.Tensor4D, strides: number, seed: number) => {
    const taps = filter([3, 3, wide, 1], seed);
    const map = norm(conv(x, 1, seed + 1, wide), seed + 2);
    return norm(ops.depthwiseConv2d(map, taps, { strides, padding: 'same' }), seed + 4);
  };
  await expectClose(
    (x) => {
      const narrow = conv(expanded(x, 1, 10), 1, 2, 12);
      const sum = tf.add<tf.Tensor4D>(narrow, conv(expanded(narrow, 1, 20), 1, 3, 12));
      const last = expanded(sum, 2, 30);
      return tf.mul(last, tf.sigmoid(tf.mean(last, [1, 2], true)));
    },
    filter([1, 9, 10, 8], 1),
  );
});

test.for([
  { wide: 40, gain: 1 },
  { wide: 64, gain: 0.01 },
  { wide: 48, gain: 8 },
])(
  'keeps $wide channels in bytes through hard swish and a gate, at a gain of $gain',
  async ({ wide, gain }) => {
    const swish = (x: tf.Tensor4D) => ops.activate(x, 'hard-swish');
    const block = (x: tf.Tensor4D, seed: number) => {
      const taps = tf.mul<tf.Tensor4D>(filter([5, 5, wide, 1], seed), 0.3);
      const expanded = swish(conv(x, 1, seed + 1, wide));
      const map = swish(ops.depthwiseConv2d(expanded, taps, { padding: 'same' }));
      const gate = tf.sigmoid(
        conv(tf.div(tf.mean(map, [1, 2], true), gain * wide), 1, seed + 2, wide),
      );
      return ops.conv2d(tf.mul(map, gate), tf.div(filter([1, 1, wide, 12], seed + 3), wide));
    };
    const layers: Layers = (x) => {
      const narrow = block(x, 10);
      return tf.add(narrow, block(narrow, 20));
    };
    const x = tf.mul<tf.Tensor4D>(filter([1, 9, 10, 8], 1), gain);
    await expectClose((input) => tf.div(layers(input), gain), x);
    // Each block has three convolutions, and a filter for each of its three gates.
    expect(await integerConvolutions(layers, x)).toBe(2 * 6);
  },
);

test("does not clip a pyramid's means in a scene unlike those that gave the ranges", async () => {
  const network = (x: tf.Tensor4D) => {
    const map = conv(conv(x, 1, 2), 1, 3);
    const level = ops.resizeBilinear(conv(ops.adaptiveAvgPool(map, [1, 2]), 1, 4), [32, 32]);
    return { y: conv(conv(tf.concat([map, tf.div(level, 8)], 3), 1, 5), 1, 6) };
  };
  const noise = filter([1, 32, 32, 8], 1);
  const flat = tf.tile(
    tf.slice(tf.mul<tf.Tensor4D>(noise, 0.4), [0, 0, 0], [1, 1, 1]),
    [1, 32, 32, 1],
  );
  const int8 = await measureRanges(network, [noise]);
  const [exact, rounded] = [jit(network), jit(network, { int8 })].map((run) =>
    run(flat).y.dataSync(),
  );
  expect(scaledError(rounded, exact)).toBeGreaterThan(1e-4);
  expect(scaledError(rounded, exact)).toBeLessThan(0.06);
});

const expandedBlock = (x: tf.Tensor4D, outputs: number) => {
  const taps = filter([3, 3, 32, 1], 3);
  return conv(
    tf.relu(ops.depthwiseConv2d(tf.relu(conv(x, 1, 2)), taps, { padding: 'same' })),
    1,
    4,
    outputs,
  );
};
const gateOf = (map: tf.Tensor4D) => tf.sigmoid(tf.mean<tf.Tensor4D>(map, [1, 2], true));

const UNUSUAL: Record<string, Layers> = {
  'a ReLU before a hard swish': (x) =>
    conv(ops.activate(tf.relu(conv(x, 3, 2)), 'hard-swish'), 3, 3),
  'a norm with a ReLU before a hard swish': (x) =>
    conv(ops.activate(norm(conv(x, 3, 2), 4), 'hard-swish'), 3, 3),
  'a gate on one channel': (x) => {
    const map = expandedBlock(x, 1);
    return tf.mul(map, gateOf(map));
  },
  'a gate that comes first in its product': (x) => {
    const map = conv(x, 3, 2);
    return conv(tf.mul(gateOf(map), map), 3, 3);
  },
  'two factors of one map': (x) => {
    const map = conv(x, 3, 2);
    const [small, large] = [0.01, 10].map((factor, at) => conv(tf.mul(map, factor), 3, 3 + at));
    return tf.concat([tf.mul<tf.Tensor4D>(small, 100), tf.div<tf.Tensor4D>(large, 10)], 3);
  },
};

test.for(Object.keys(UNUSUAL))('runs %s in int8', (name) =>
  expectClose(UNUSUAL[name], filter([1, 8, 8, 8], 1)),
);

test('stays in int8 after a mean of channels, or a shrinking that leaves many pixels', async () => {
  const starts: Layers[] = [(x) => tf.mean(x, 3, true), (x) => ops.adaptiveAvgPool(x, [12, 12])];
  for (const start of starts) {
    const layers: Layers = (x) => conv(conv(start(x), 3, 2), 3, 3);
    expect(await integerConvolutions(layers, filter([1, 16, 16, 8], 1))).toBe(2);
  }
});

test('exports a gate of one value', async () => {
  const network = (x: tf.Tensor4D) => ({
    y: tf.mul(x, tf.sigmoid(conv(tf.mean(x, [1, 2], true), 1, 2, 1))),
  });
  const x = filter([1, 8, 8, 1], 1);
  expect(
    scaledError(await runExported(network, x, new Map()), network(x).y.dataSync()),
  ).toBeLessThan(1e-5);
});

test('refuses int8 on other backends', async () => {
  await useBackend('cpu');
  expect(() => jit(tf.relu, { int8: new Map() })(tf.ones([1]))).toThrow('cannot run in int8');
});

test('keeps apart large constants that differ in one value', () => {
  const sums = jit((x: tf.Tensor) =>
    [1, 2].map((value) => tf.sum(tf.mul(x, tf.tensor1d(new Float32Array(5000).fill(value, 1, 2))))),
  );
  expect(sums(tf.ones([5000])).map((sum) => sum.arraySync())).toEqual([1, 2]);
});
