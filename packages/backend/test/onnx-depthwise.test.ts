import { scaledError, seededValues } from '#testing/gradients';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { conv, convFilterGrad, convInputGrad, input, sizeOf } from '../src/graph/index.js';
import type { ConvWindow, Graph, HostValues, Shape } from '../src/graph/index.js';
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

async function run(graph: Graph, hasBlockedKernels: boolean): Promise<HostValues[]> {
  const runtime = onnxRuntime({ ...link, hasBlockedKernels });
  const buffers = graph.inputs.map((x, at) => runtime.upload(seededValues(sizeOf(x.shape), at), x));
  const program = runtime.compile(graph, {});
  const results = await Promise.all(program.execute(buffers).map((id) => runtime.read(id)));
  program.dispose();
  return results;
}

test.runIf(link.hasBlockedKernels)(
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
        const [plain, blocked] = [await run(graph, false), await run(graph, true)];
        plain.forEach((values, at) => expect(scaledError(blocked[at], values)).toBeLessThan(1e-5));
      }),
      { seed: 1, numRuns: 60 },
    );
  },
);
