import { scaledError, seededValues } from '#testing/gradients';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import * as g from '../src/graph/index.js';
import { conv, convFilterGrad, convInputGrad, input, sizeOf } from '../src/graph/index.js';
import type { ConvWindow, Graph, HostValues, Node, Shape } from '../src/graph/index.js';
import { suitsRowWinograd } from '../src/onnx/blocked/row-winograd.js';
import { onnxRuntime } from '../src/onnx/runtime.js';
import { openLink } from '../src/onnx/worker-link.js';

const link = await openLink();
afterAll(() => link.close());

const upTo = (max: number, min = 1) => fc.integer({ min, max });
const pair = (max: number, min = 1) => fc.tuple(upTo(max, min), upTo(max, min));

function withGradients(shape: Shape, kernel: Shape, window: ConvWindow): Graph {
  const float = (of: Shape) => input({ dtype: 'float32', shape: of });
  const [x, filter] = [float(shape), float([...kernel, 1, window.groups])];
  const y = conv(x, filter, window);
  const dy = float(y.shape);
  const gradients = [
    convInputGrad(dy, filter, x.shape, window),
    convFilterGrad(x, dy, filter.shape, window),
  ];
  return { inputs: [x, filter, dy], outputs: [y, ...gradients] };
}

async function run(graph: Graph, channelBlock?: number): Promise<HostValues[]> {
  const runtime = onnxRuntime({ ...link, channelBlock });
  const buffers = graph.inputs.map((x, at) => runtime.upload(seededValues(sizeOf(x.shape), at), x));
  const program = runtime.compile(graph, { updates: new Map(), precision: 'float32' });
  const results = await Promise.all(program.execute(buffers).map((id) => runtime.read(id)));
  program.dispose();
  return results;
}

async function expectAsPlain(graph: Graph): Promise<void> {
  const [plain, blocked] = [await run(graph), await run(graph, link.channelBlock)];
  plain.forEach((values, at) => expect(scaledError(blocked[at], values)).toBeLessThan(1e-5));
}

test.runIf(link.channelBlock)(
  'blocked depthwise convolutions and their gradients equal the plain ones',
  async () => {
    const cases = fc.record({
      count: upTo(3),
      size: pair(20),
      kernel: pair(5),
      strides: fc.oneof(pair(1), pair(3)),
      dilations: fc.oneof(pair(1), pair(4)),
      pads: fc.tuple(upTo(5, 0), upTo(5, 0), upTo(5, 0), upTo(5, 0)),
      groups: upTo(40, 2),
      isSymmetric: fc.boolean(),
    });
    await fc.assert(
      fc.asyncProperty(cases, async ({ count, size, kernel, isSymmetric, ...window }) => {
        const [y, x] = kernel.map((taps, axis) => (taps >> 1) * window.dilations[axis]);
        const pads = isSymmetric ? ([y, y, x, x] as const) : window.pads;
        const graph = withGradients([count, ...size, window.groups], kernel, { ...window, pads });
        fc.pre(sizeOf(graph.outputs[0].shape) > 0);
        await expectAsPlain(graph);
      }),
      { seed: 1, numRuns: 60 },
    );
  },
);

const weights = (shape: Shape, seed = sizeOf(shape)): Node => {
  const scale = shape.length > 1 ? sizeOf(shape.slice(0, -1)) ** -0.5 : 1;
  return g.floats(
    seededValues(sizeOf(shape), seed).map((value) => value * scale),
    shape,
  );
};

function convolved(x: Node, side: number, outputs: number, window: Partial<ConvWindow> = {}): Node {
  const [half, { groups = 1 }] = [side >> 1, window];
  const same = {
    strides: [1, 1],
    dilations: [1, 1],
    pads: [half, half, half, half],
    groups,
  } as const;
  return conv(x, weights([side, side, x.shape[3] / groups, outputs]), { ...same, ...window });
}

const normed = (x: Node, relu = false): Node =>
  g.scaleShift(x, weights([x.shape[3]], 1), weights([x.shape[3]], 2), relu);

/** Half-pixel bilinear interpolation to twice the length. */
function doubling(length: number): g.AxisMap {
  const values = Float32Array.from({ length: 2 * length * length }, (_, at) => {
    const place = Math.min(Math.max(Math.floor(at / length) / 2 - 0.25, 0), length - 1);
    return Math.max(0, 1 - Math.abs(place - (at % length)));
  });
  return { outputSize: 2 * length, weights: values };
}

const pooling = { window: [3, 3], strides: [2, 1], pads: [1, 1, 1, 1] } as const;

/** Each takes a map, and a width for those that change it. */
const STEPS: Record<string, (x: Node, width: number) => Node> = {
  pointwise: (x, width) => convolved(x, 1, width),
  strided: (x, width) => convolved(x, 3, width, { strides: [1, 2] }),
  dilated: (x, width) => convolved(x, 3, width, { dilations: [2, 1], pads: [3, 1, 0, 2] }),
  depthwise: (x) => convolved(x, 5, x.shape[3], { groups: x.shape[3] }),
  grouped: (x) => convolved(x, 3, 2 * x.shape[3], { groups: x.shape[3] }),
  bias: (x) => g.add(x, weights([x.shape[3]])),
  scaled: (x, width) => convolved(g.mul(x, weights([x.shape[3]])), 3, width),
  scaledNorm: (x) => normed(g.mul(x, weights([x.shape[3]]))),
  norm: (x, width) => normed(x, width % 2 === 0),
  relu: (x) => g.max(x, 0),
  leaky: (x) => g.select(g.less(x, 0), g.mul(x, 0.1), x),
  hardSwish: (x) => g.mul(x, g.ramp(x, Math.fround(1 / 6), 0.5)),
  silu: (x) => g.mul(x, g.unary('sigmoid', x)),
  logarithm: (x) => g.unary('log', g.add(g.mul(x, x), 1)),
  residual: (x) => g.add(x, normed(convolved(x, 3, x.shape[3]))),
  joined: (x, width) => g.concat([convolved(x, 1, width), x], 3),
  maxPool: (x) => g.pool('max', x, pooling),
  meanPool: (x) => g.pool('mean', x, pooling),
  excited: (x, width) => {
    const means = g.keepAxes(g.mean(x, [1, 2]), x.shape, [1, 2]);
    return convolved(g.mul(x, g.ramp(convolved(means, 1, x.shape[3]), 1, 0.5)), 1, width);
  },
  decoded: (x, width) => {
    const [rows, columns] = x.shape.slice(1, 3).map(doubling);
    const [coarse, skip] = [
      convolved(x, 1, width),
      convolved(g.resample(x, rows, columns, true), 3, width),
    ];
    return normed(g.add(g.resample(coarse, rows, columns, true), skip), true);
  },
};

test.runIf(link.channelBlock)('a frozen network in blocks equals the plain one', async () => {
  const width = fc.constantFrom(1, 3, 8, 11, 16, 24, 32, 41);
  const step = fc.tuple(fc.constantFrom(...Object.keys(STEPS)), width, upTo(4, 0));
  const steps = fc.array(step, { minLength: 4, maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(upTo(2), pair(7), width, steps, async (count, size, channels, chosen) => {
      const x = input({ dtype: 'float32', shape: [count, ...size, channels] });
      const maps = [x];
      for (const [name, wanted] of chosen) maps.push(STEPS[name](maps[maps.length - 1], wanted));
      // A map that is an output too must not be fused away.
      const outputs = maps
        .slice(1)
        .filter((_, at) => chosen[at][2] === 0 || at === chosen.length - 1);
      await expectAsPlain({ inputs: [x], outputs });
    }),
    { seed: 1, numRuns: 150 },
  );
});

test.runIf(link.channelBlock)(
  'Winograd on blocked rows covers any height and padding',
  async () => {
    const pads = fc.tuple(upTo(3, 0), upTo(3, 0), upTo(2, 0), upTo(2, 0));
    const ending = fc.constantFrom('bias', 'norm', 'hardSwish', 'residual');
    await fc.assert(
      fc.asyncProperty(upTo(2), upTo(19, 6), pads, ending, async (count, height, padding, name) => {
        const x = input({
          dtype: 'float32',
          shape: [count, height, Math.ceil(1800 / count / (height - 2)) + 2, 90],
        });
        const y = convolved(x, 3, 104, { pads: padding });
        expect(suitsRowWinograd(y.inputs[1].shape, y as g.NodeOf<'conv'>, y.shape)).toBe(true);
        await expectAsPlain({ inputs: [x], outputs: [STEPS[name](y, 2)] });
      }),
      { seed: 1, numRuns: 16 },
    );
  },
);
