import {
  add,
  attention,
  binary,
  conv,
  convert,
  convFilterGrad,
  convInputGrad,
  gelu,
  iota,
  layerNorm,
  leadingAxes,
  maxPoolGrad,
  mean,
  mul,
  pool,
  reduce,
  reluGate,
  resample,
  reshape,
  scaleShift,
  sizeOf,
  variance,
  type AxisMap,
  type ConvWindow,
  type Node,
  type PoolWindow,
  type Shape,
} from '../graph/index.js';
import type { Lowerings } from './lowering.js';

/** The finaliser of MurmurHash3. */
function scramble(word: Node): Node {
  const fold = (x: Node, bits: number): Node => binary('xor', x, binary('shiftRight', x, bits));
  return fold(mul(fold(mul(fold(word, 16), 0x85ebca6b), 13), 0xc2b2ae35), 16);
}

function uniformNoise(seed: Node, shape: Shape): Node {
  const counters = mul(iota(sizeOf(shape), 'uint32'), 0x9e3779b9);
  const words = scramble(add(scramble(convert(seed, 'uint32')), counters));
  return reshape(mul(convert(binary('shiftRight', words, 8), 'float32'), 2 ** -24), shape);
}

/** The kernels that `@oodseg/ops` calls, where a backend has them, in place of composing ops. */
export const NAMED: Lowerings = {
  OodsegConv: ({ x, filter }, window: ConvWindow) => conv(x, filter, window),
  OodsegConvInputGrad: ({ dy, filter }, attrs: ConvWindow & { inputShape: Shape }) =>
    convInputGrad(dy, filter, attrs.inputShape, attrs),
  OodsegConvFilterGrad: ({ x, dy }, attrs: ConvWindow & { filterShape: Shape }) =>
    convFilterGrad(x, dy, attrs.filterShape, attrs),
  OodsegMaxPool: ({ x }, window: PoolWindow) => pool('max', x, window),
  OodsegMaxPoolGrad: ({ x, dy }, window: PoolWindow) => maxPoolGrad(x, dy, window),
  OodsegChannelMoments: ({ x }) => {
    const means = mean(x, leadingAxes(x));
    return [means, variance(x, means)];
  },
  OodsegScaleShift: ({ x, scale, shift }, { relu }: { relu: boolean }) =>
    scaleShift(x, scale, shift, relu),
  OodsegScaleShiftGrad: ({ dy, x, scale, shift }, { relu }: { relu: boolean }) => {
    const passed = relu ? reluGate(dy, x, scale, shift) : dy;
    const axes = leadingAxes(x);
    return [mul(passed, scale), reduce('sum', mul(passed, x), axes), reduce('sum', passed, axes)];
  },
  OodsegResample: ({ x }, attrs: { rows: AxisMap; columns: AxisMap; bilinear?: boolean }) =>
    resample(x, attrs.rows, attrs.columns, attrs.bilinear ?? false),
  OodsegLayerNorm: ({ x, gamma, beta }, { epsilon }: { epsilon: number }) =>
    layerNorm(x, gamma, beta, epsilon),
  OodsegGelu: ({ x }) => gelu(x),
  OodsegAttention: ({ queries, keys, values }, { heads }: { heads: number }) =>
    attention(queries, keys, values, heads),
  OodsegUniformNoise: ({ seed }, { shape }: { shape: Shape }) => uniformNoise(seed, shape),
};
