import {
  add,
  div,
  greater,
  matmul,
  max,
  mean,
  min,
  mul,
  reduce,
  select,
  sub,
  unary,
} from './arithmetic.js';
import { expandMixing } from './detection.js';
import { keepAxes, leadingAxes, reshape, transpose } from './layout.js';
import { sizeOf, type AxisMap, type Node, type NodeOf } from './primitives.js';
import { broadcast, constant, node } from './values.js';

export function variance(x: Node, channelMeans: Node): Node {
  return node({ op: 'variance' }, [x, channelMeans], channelMeans);
}

export function scaleShift(x: Node, scale: Node, shift: Node, relu: boolean): Node {
  return node({ op: 'scaleShift', relu }, [x, scale, shift], x);
}

export function reluGate(dy: Node, x: Node, scale: Node, shift: Node): Node {
  return node({ op: 'reluGate' }, [dy, x, scale, shift], dy);
}

export function resample(x: Node, rows: AxisMap, columns: AxisMap, bilinear: boolean): Node {
  return node({ op: 'resample', rows, columns, bilinear }, [x], {
    dtype: x.dtype,
    shape: [x.shape[0], rows.outputSize, columns.outputSize, x.shape[3]],
  });
}

export function ramp(x: Node, slope: number, offset: number): Node {
  return node({ op: 'ramp', slope, offset }, [x], x);
}

export function softmax(x: Node): Node {
  return node({ op: 'softmax' }, [x], x);
}

export function layerNorm(x: Node, gamma: Node, beta: Node, epsilon: number): Node {
  return node({ op: 'layerNorm', epsilon }, [x, gamma, beta], x);
}

export function gelu(x: Node): Node {
  return node({ op: 'gelu' }, [x], x);
}

export function attention(queries: Node, keys: Node, values: Node, heads: number): Node {
  return node({ op: 'attention', heads }, [queries, keys, values], queries);
}

function expandLayerNorm({ inputs: [x, gamma, beta], epsilon }: NodeOf<'layerNorm'>): Node {
  const axes = [x.shape.length - 1];
  const rowMeans = (rows: Node): Node => keepAxes(mean(rows, axes), x.shape, axes);
  const centred = sub(x, rowMeans(x));
  const deviation = unary('sqrt', add(rowMeans(mul(centred, centred)), epsilon));
  return add(mul(div(centred, deviation), gamma), beta);
}

function expandAttention({ inputs, heads, shape }: NodeOf<'attention'>): Node {
  const [count, tokens, width] = shape;
  const depth = width / heads;
  const swap = [0, 2, 1, 3];
  const [queries, keys, values] = inputs.map((x) => {
    const byHead = transpose(reshape(x, [count, x.shape[1], heads, depth]), swap);
    return reshape(byHead, [count * heads, x.shape[1], depth]);
  });
  const weights = softmax(matmul(mul(queries, depth ** -0.5), keys, { transposeB: true }));
  const mixed = reshape(matmul(weights, values), [count, heads, tokens, depth]);
  return reshape(transpose(mixed, swap), shape);
}

/** Applies a linear map along `axis` as one batched matrix product, with no transposition. */
export function mapAxis(x: Node, axis: number, { outputSize, weights }: AxisMap): Node {
  const length = x.shape[axis];
  const outer = sizeOf(x.shape.slice(0, axis));
  const matrix = constant(weights, { dtype: x.dtype, shape: [outputSize, length] });
  const mapped = matmul(
    broadcast(matrix, [outer, outputSize, length]),
    reshape(x, [outer, length, sizeOf(x.shape.slice(axis + 1))]),
  );
  return reshape(mapped, x.shape.with(axis, outputSize));
}

/** A resample as one pass of `map` along each axis. */
export function resampleByAxis(
  { inputs: [x], rows, columns }: NodeOf<'resample'>,
  map: typeof mapAxis,
): Node {
  // The column pass has the narrower matrices, so it goes where the image is shorter.
  return rows.outputSize > x.shape[1]
    ? map(map(x, 2, columns), 1, rows)
    : map(map(x, 1, rows), 2, columns);
}

/** A rule for `rewrite` that spells out a composite in simpler nodes. */
export function expandComposite(composite: Node): Node | undefined {
  const [x, ...rest] = composite.inputs;
  switch (composite.op) {
    case 'variance': {
      const centred = sub(x, rest[0]);
      return mean(mul(centred, centred), leadingAxes(x));
    }
    case 'scaleShift': {
      const shifted = add(mul(x, rest[0]), rest[1]);
      return composite.relu ? max(shifted, 0) : shifted;
    }
    case 'reluGate':
      return select(greater(scaleShift(rest[0], rest[1], rest[2], false), 0), x, 0);
    case 'resample':
      return resampleByAxis(composite, mapAxis);
    case 'mixRows':
    case 'mixRowsGrad':
      return expandMixing(composite);
    case 'ramp':
      return min(max(add(mul(x, composite.slope), composite.offset), 0), 1);
    case 'softmax': {
      const axes = [x.shape.length - 1];
      const powers = unary('exp', sub(x, keepAxes(reduce('max', x, axes), x.shape, axes)));
      return div(powers, keepAxes(reduce('sum', powers, axes), x.shape, axes));
    }
    case 'layerNorm':
      return expandLayerNorm(composite);
    case 'gelu':
      return mul(mul(x, 0.5), add(unary('erf', mul(x, Math.SQRT1_2)), 1));
    case 'attention':
      return expandAttention(composite);
    default:
      return undefined;
  }
}
