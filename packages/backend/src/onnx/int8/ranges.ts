import type * as tf from '@tensorflow/tfjs-core';
import { digestOf, sampleDigest, div, floatsOf, reduce, reshape } from '../../graph/index.js';
import {
  feeding,
  sizeOf,
  varyingNodes,
  type Graph,
  type Node,
  type Reduction,
} from '../../graph/index.js';
import { freeze, recordingBackend, type Network } from '../../jit/freeze.js';
import { Executable } from '../../recorder/executable.js';
import type { ChannelRanges, Int8Ranges } from '../../runtime.js';
import { forPatterns, isWeighted } from './patterns.js';

const MOVES = ['reshape', 'transpose', 'slice', 'broadcast', 'convert', 'gather', 'reverse'];

/** Such nodes come and go with the input's shape or type, and make no values beyond their operand's. */
function isTransparent(x: Node, operandPaths: readonly string[]): boolean {
  if (x.op === 'concat')
    return (
      x.axis < 3 && new Set(operandPaths).size === 1 && x.inputs.length === operandPaths.length
    );
  if (x.op !== 'resample') return MOVES.includes(x.op);
  return x.bilinear || [x.rows, x.columns].every(({ weights }) => weights.every((one) => one >= 0));
}

/** Whether `x` applies fixed values that are the same at any size, unlike a mean's divisor or a table of positions. */
function hasFactors({ op, inputs, shape }: Node): boolean {
  if (op !== 'binary') return op === 'scaleShift';
  const isByChannel = (one: Node): boolean =>
    one.op !== 'constant' || [1, shape.at(-1)].includes(sizeOf(one.shape));
  const isReduced = (one: Node): boolean =>
    one.op === 'reduce' || (one.op === 'reshape' && isReduced(one.inputs[0]));
  return inputs.every(isByChannel) && !inputs.some(isReduced);
}

/**
 * A name for each tensor of a network that does not depend on the input's shape or on which outputs
 * are wanted: that of the last weights before it, and of the operations since.
 */
export function tensorNames(graph: Graph): Map<Node, string> {
  const paths = new Map<Node, string>();
  const digest = (text: string): string => digestOf(new TextEncoder().encode(text));
  const weightsOf = ({ inputs }: Node): string[] =>
    inputs.map((weight) => sampleDigest(floatsOf(weight) ?? new Float32Array()));
  for (const x of varyingNodes(graph)) {
    const operands = x.inputs.flatMap((operand) => paths.get(operand) ?? []);
    const own = [x.op, 'fn' in x && x.fn, ...(hasFactors(x) ? weightsOf(x) : [])];
    const path = isWeighted(x) ? weightsOf(x) : [...own, ...operands];
    paths.set(x, isTransparent(x, operands) ? operands[0] : digest(path.join()));
  }
  return new Map([...paths].map(([x, path]) => [x, `${path}/${x.shape.at(-1)}`]));
}

interface Probe {
  /** Gives the least, greatest and mean values of each tensor in `names`. */
  readonly executable: Executable;
  readonly names: readonly string[];
}

function probeOf(frozen: Graph): Probe {
  const graph = forPatterns(frozen);
  const early = feeding(graph, (x) => x.op === 'conv');
  const maps = [...tensorNames(graph)].filter(
    ([x]) => early.has(x) && x.dtype === 'float32' && x.shape.length === 4,
  );
  const outputs = maps.flatMap(([x]) => {
    const [count, height, width, channels] = x.shape;
    const rows = reshape(x, [count * height, width * channels]);
    // Long rows first: ONNX Runtime is slow on narrow ones.
    const over = (fn: Reduction): Node =>
      reduce(fn, reshape(reduce(fn, rows, [0]), [width, channels]), [0]);
    return [over('min'), over('max'), div(over('sum'), count * height * width)];
  });
  const options = { updates: new Map(), precision: 'float32' } as const;
  return {
    executable: Executable.compile(recordingBackend().runtime, { ...graph, outputs }, options),
    names: maps.map(([, name]) => name),
  };
}

function merged(all: readonly ChannelRanges[]): ChannelRanges {
  const over = (part: keyof ChannelRanges, join: (a: number, b: number) => number): Float32Array =>
    all.map((one) => one[part]).reduce((a, b) => a.map((value, at) => join(value, b[at])));
  return {
    low: over('low', Math.min),
    high: over('high', Math.max),
    mean: over('mean', (a, b) => a + b).map((sum) => sum / all.length),
  };
}

/**
 * Runs `network` in float32 on each of `examples`, and gives the range of each channel of its maps,
 * for the `int8` option of `jit` and `toOnnx`. The active backend must be `onnx` or `xla`.
 */
export async function measureRanges<Input extends tf.Tensor>(
  network: Network<Input>,
  examples: readonly Input[],
): Promise<Int8Ranges> {
  const seen = new Map<string, ChannelRanges[]>();
  const backend = recordingBackend();
  const typeOf = ({ dataId }: Input): string => JSON.stringify(backend.storedOf(dataId).type);
  for (const type of new Set(examples.map(typeOf))) {
    const alike = examples.filter((example) => typeOf(example) === type);
    const { executable, names } = probeOf((await freeze(network, alike[0])).graph);
    try {
      for (const { dataId } of alike) {
        const results = executable.run([backend.storedOf(dataId)]);
        const bounds = await Promise.all(results.map((one) => one.read())).finally(() =>
          results.forEach((one) => one.release()),
        );
        names.forEach((name, at) => {
          const [low, high, mean] = bounds.slice(3 * at, 3 * at + 3) as Float32Array[];
          seen.set(name, [...(seen.get(name) ?? []), { low, high, mean }]);
        });
      }
    } finally {
      executable.dispose();
    }
  }
  return new Map([...seen].map(([name, all]) => [name, merged(all)]));
}
