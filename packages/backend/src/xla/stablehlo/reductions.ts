import {
  allocate,
  EMPTY_REDUCTION,
  sizeOf,
  type ElementType,
  type NodeOf,
  type Reduction,
} from '../../graph/index.js';
import { integers, type Value, type Writer } from './writer.js';

const COMBINERS = { sum: 'add', prod: 'multiply', max: 'maximum', min: 'minimum' };

const INTEGER_RANGES: Partial<Record<ElementType, readonly [number, number]>> = {
  int32: [-(2 ** 31), 2 ** 31 - 1],
  uint32: [0, 2 ** 32 - 1],
  uint8: [0, 255],
};

export function scalar(out: Writer, value: number, dtype: ElementType): Value {
  const type = { dtype, shape: [] };
  return out.constant(allocate(type).fill(value), type);
}

function identity(out: Writer, fn: Reduction, dtype: ElementType): Value {
  const [lowest, highest] = INTEGER_RANGES[dtype] ?? [-Infinity, Infinity];
  return scalar(out, Math.min(Math.max(EMPTY_REDUCTION[fn], lowest), highest), dtype);
}

export function combiner(out: Writer, fn: Reduction, dtype: ElementType): string {
  return out.region([dtype, dtype], (a, b) => [out.op(COMBINERS[fn], [a, b], a)]);
}

export function emitReduce(out: Writer, node: NodeOf<'reduce'>, x: Value): Value {
  const operands = [x, identity(out, node.fn, x.dtype)];
  const region = combiner(out, node.fn, x.dtype);
  return out.op('reduce', operands, node, `dimensions = ${integers(node.axes)}`, region);
}

/** Reduces (value, index) pairs. Of equal values the lower index wins, and NaN never does. */
export function emitArgReduce(out: Writer, node: NodeOf<'argReduce'>, x: Value): Value {
  const indexType = { dtype: node.dtype, shape: x.shape };
  const indices = out.op('iota', [], indexType, `iota_dimension = ${node.axis} : i64`);
  const worst = identity(out, node.fn, x.dtype);
  const isNumber = out.compare('EQ', x, x);
  const values = out.op('select', [isNumber, x, out.broadcast(worst, x.shape)], x);
  const region = out.region([x.dtype, 'int32', x.dtype, 'int32'], (a, aIndex, b, bIndex) => {
    const isBetter = out.compare(node.fn === 'max' ? 'GT' : 'LT', a, b);
    const isTie = out.compare('EQ', a, b);
    const winsTie = out.op('and', [isTie, out.compare('LT', aIndex, bIndex)], isTie);
    const wins = out.op('or', [isBetter, winsTie], isTie);
    return [out.op('select', [wins, a, b], a), out.op('select', [wins, aIndex, bIndex], aIndex)];
  });
  const operands = [values, indices, worst, identity(out, 'min', 'int32')];
  const types = [{ dtype: x.dtype, shape: node.shape }, node];
  return out.ops('reduce', operands, types, `dimensions = ${integers([node.axis])}`, region)[1];
}

export function emitPool(out: Writer, node: NodeOf<'pool'>, x: Value): Value {
  const fn = node.fn === 'max' ? 'max' : 'sum';
  const [top, bottom, left, right] = node.pads;
  const attributes = [
    `window_dimensions = ${integers([1, ...node.window, 1])}`,
    `window_strides = ${integers([1, ...node.strides, 1])}`,
    `padding = dense<[[0, 0], [${top}, ${bottom}], [${left}, ${right}], [0, 0]]> : tensor<4x2xi64>`,
  ].join(', ');
  const operands = [x, identity(out, fn, x.dtype)];
  const pooled = out.op('reduce_window', operands, node, attributes, combiner(out, fn, x.dtype));
  if (fn === 'max') return pooled;
  const area = out.broadcast(scalar(out, sizeOf(node.window), x.dtype), node.shape);
  return out.op('divide', [pooled, area], node);
}
