import { reshape } from './layout.js';
import {
  sameShape,
  sizeOf,
  type BinaryFunction,
  type Comparison,
  type ElementType,
  type Node,
  type Reduction,
  type Shape,
  type UnaryFunction,
} from './primitives.js';
import { broadcast, fill, node, scalar, uniformValue } from './values.js';

/** A number takes the dtype of the node beside it. */
export type Operand = Node | number;

export function broadcastShape(...shapes: Shape[]): number[] {
  const rank = Math.max(...shapes.map((shape) => shape.length));
  return Array.from({ length: rank }, (_, axis) => {
    const lengths = shapes.map((shape) => shape[axis - rank + shape.length] ?? 1);
    const length = lengths.find((candidate) => candidate !== 1) ?? 1;
    if (lengths.some((other) => other !== 1 && other !== length)) {
      throw new Error(
        `Operands could not be broadcast together with shapes ${shapes.join(' and ')}.`,
      );
    }
    return length;
  });
}

function asNodes(a: Operand, b: Operand): [Node, Node] {
  const dtype = [a, b].find((operand) => typeof operand !== 'number')?.dtype;
  const asNode = (operand: Operand): Node =>
    typeof operand === 'number' ? scalar(operand, dtype) : operand;
  return [asNode(a), asNode(b)];
}

/** Computes on operands before they are broadcast, so that a constant never fills memory. */
function elementwise(operands: Node[], make: (operands: Node[], shape: Shape) => Node): Node {
  const shapeOf = (nodes: Node[]): Shape => broadcastShape(...nodes.map(({ shape }) => shape));
  const narrow = operands.map((x) => (x.op === 'broadcast' ? x.inputs[0] : x));
  return broadcast(make(narrow, shapeOf(narrow)), shapeOf(operands));
}

export function unary(fn: UnaryFunction, x: Node): Node {
  return elementwise([x], ([operand]) => node({ op: 'unary', fn }, [operand], operand));
}

const NEUTRAL: Partial<Record<BinaryFunction, number>> = { add: 0, sub: 0, mul: 1, div: 1, pow: 1 };

export function binary(fn: BinaryFunction, left: Operand, right: Operand): Node {
  return elementwise(asNodes(left, right), ([a, b], shape) => {
    const isNeutral = (x: Node): boolean => fn in NEUTRAL && uniformValue(x) === NEUTRAL[fn];
    if (isNeutral(b)) return reshape(a, shape);
    if (isNeutral(a) && (fn === 'add' || fn === 'mul')) return reshape(b, shape);
    return node({ op: 'binary', fn }, [a, b], { dtype: a.dtype, shape });
  });
}

export function compare(fn: Comparison, left: Operand, right: Operand): Node {
  return elementwise(asNodes(left, right), (operands, shape) =>
    node({ op: 'compare', fn }, operands, { dtype: 'bool', shape }),
  );
}

export function select(condition: Node, ifTrue: Operand, ifFalse: Operand): Node {
  return elementwise([condition, ...asNodes(ifTrue, ifFalse)], (operands, shape) =>
    node({ op: 'select' }, operands, { dtype: operands[1].dtype, shape }),
  );
}

export function convert(x: Node, dtype: ElementType): Node {
  if (x.dtype === dtype) return x;
  return elementwise([x], (operands, shape) => node({ op: 'convert' }, operands, { dtype, shape }));
}

export const add = (a: Operand, b: Operand): Node => binary('add', a, b);
export const sub = (a: Operand, b: Operand): Node => binary('sub', a, b);
export const mul = (a: Operand, b: Operand): Node => binary('mul', a, b);
export const div = (a: Operand, b: Operand): Node => binary('div', a, b);
export const max = (a: Operand, b: Operand): Node => binary('max', a, b);
export const min = (a: Operand, b: Operand): Node => binary('min', a, b);
export const equal = (a: Operand, b: Operand): Node => compare('equal', a, b);
export const less = (a: Operand, b: Operand): Node => compare('less', a, b);
export const greater = (a: Operand, b: Operand): Node => compare('less', b, a);

/** The binary function that each reduction repeats. */
export const COMBINERS = { sum: 'add', prod: 'mul', max: 'max', min: 'min' } as const;

/** What each reduction gives over no elements. */
export const EMPTY_REDUCTION = { sum: 0, prod: 1, max: -Infinity, min: Infinity };

export function reduce(fn: Reduction, x: Node, axes: Shape): Node {
  const type = { dtype: x.dtype, shape: x.shape.filter((_, axis) => !axes.includes(axis)) };
  if (sizeOf(x.shape) === 0) return fill(EMPTY_REDUCTION[fn], type);
  const long = axes.filter((axis) => x.shape[axis] > 1).sort((a, b) => a - b);
  const shape = x.shape.filter((_, axis) => !long.includes(axis));
  const reduced = sameShape(shape, x.shape)
    ? x
    : node({ op: 'reduce', fn, axes: long }, [x], { dtype: x.dtype, shape });
  return reshape(reduced, type.shape);
}

export function mean(x: Node, axes: Shape): Node {
  return div(reduce('sum', x, axes), sizeOf(axes.map((axis) => x.shape[axis])));
}

export function argReduce(fn: 'max' | 'min', x: Node, axis: number): Node {
  return node({ op: 'argReduce', fn, axis }, [x], {
    dtype: 'int32',
    shape: x.shape.toSpliced(axis, 1),
  });
}

export function matmul(a: Node, b: Node, { transposeA = false, transposeB = false } = {}): Node {
  const last = a.shape.length - 1;
  const rows = a.shape[transposeA ? last : last - 1];
  const columns = b.shape[transposeB ? last - 1 : last];
  const type = { dtype: a.dtype, shape: [...a.shape.slice(0, -2), rows, columns] };
  if (sizeOf(a.shape) === 0) return fill(0, type);
  return node({ op: 'matmul', transposeA, transposeB }, [a, b], type);
}
