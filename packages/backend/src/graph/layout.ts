import { range, sameShape, sizeOf, type Node, type Shape } from './primitives.js';
import { broadcast, fill, node, scalar, uniformValue } from './values.js';

export function reshape(x: Node, shape: Shape): Node {
  if (x.op === 'reshape') return reshape(x.inputs[0], shape);
  if (sameShape(x.shape, shape)) return x;
  const type = { dtype: x.dtype, shape };
  const uniform = uniformValue(x);
  return uniform === undefined ? node({ op: 'reshape' }, [x], type) : fill(uniform, type);
}

export function transpose(x: Node, order: Shape): Node {
  if (x.op === 'transpose') {
    return transpose(
      x.inputs[0],
      order.map((axis) => x.order[axis]),
    );
  }
  const shape = order.map((axis) => x.shape[axis]);
  const moved = order.filter((axis) => x.shape[axis] > 1);
  if (moved.every((axis, at) => at === 0 || axis > moved[at - 1])) return reshape(x, shape);
  return node({ op: 'transpose', order }, [x], { dtype: x.dtype, shape });
}

export function reverse(x: Node, axes: Shape): Node {
  const long = axes.filter((axis) => x.shape[axis] > 1);
  return long.length > 0 ? node({ op: 'reverse', axes: long }, [x], x) : x;
}

/** `shape` elements from `start`, `steps` apart. */
export function slice(x: Node, start: Shape, shape: Shape, steps = shape.map(() => 1)): Node {
  if (sameShape(x.shape, shape)) return x;
  return node({ op: 'slice', start, steps }, [x], { dtype: x.dtype, shape });
}

export function sliceAxis(x: Node, axis: number, start: number, length: number): Node {
  return slice(x, x.shape.map(() => 0).with(axis, start), x.shape.with(axis, length));
}

export function pad(x: Node, before: Shape, after: Shape, value = 0): Node {
  const shape = x.shape.map((length, axis) => before[axis] + length + after[axis]);
  if (sameShape(x.shape, shape)) return x;
  const padding = scalar(value, x.dtype);
  if (sizeOf(x.shape) === 0) return broadcast(padding, shape);
  return node({ op: 'pad', before, after }, [x, padding], { dtype: x.dtype, shape });
}

export function concat(parts: readonly Node[], axis: number): Node {
  const filled = parts.filter((part) => sizeOf(part.shape) > 0);
  if (filled.length === 1) return filled[0];
  const length = parts.reduce((total, part) => total + part.shape[axis], 0);
  const shape = parts[0].shape.with(axis, length);
  return node({ op: 'concat', axis }, filled, { dtype: parts[0].dtype, shape });
}

/** Replaces `axis` by the axes of `indices`. */
export function gather(x: Node, indices: Node, axis: number): Node {
  const count = sizeOf(indices.shape);
  const picked = node({ op: 'gather', axis }, [x, reshape(indices, [count])], {
    dtype: x.dtype,
    shape: x.shape.with(axis, count),
  });
  return reshape(picked, x.shape.toSpliced(axis, 1, ...indices.shape));
}

export function scatterAdd(base: Node, indices: Node, rows: Node): Node {
  return sizeOf(rows.shape) === 0 ? base : node({ op: 'scatterAdd' }, [base, indices, rows], base);
}

/** Restores, with length 1, the axes that a reduction dropped. */
export function keepAxes(reduced: Node, original: Shape, axes: Shape): Node {
  return reshape(
    reduced,
    original.map((length, axis) => (axes.includes(axis) ? 1 : length)),
  );
}

export function leadingAxes(x: Node): number[] {
  return range(x.shape.length - 1);
}
