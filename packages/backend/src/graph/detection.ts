import { add, equal, mul, reduce, select } from './arithmetic.js';
import { gather, reshape, scatterAdd } from './layout.js';
import { sizeOf, type Node, type NodeOf } from './primitives.js';
import { fill, iota, node } from './values.js';

export function topIndices(x: Node, count: number): Node {
  // A NaN has no place in an order, and a runtime's sort may run out of bounds on one.
  const ordered = x.dtype === 'float32' ? select(equal(x, x), x, -Infinity) : x;
  return node({ op: 'topIndices' }, [ordered], { dtype: 'int32', shape: [x.shape[0], count] });
}

export function suppress(
  boxes: Node,
  groups: Node,
  isCandidate: Node,
  { threshold, limit }: { threshold: number; limit: number },
): Node {
  return node({ op: 'suppress', threshold, limit }, [boxes, groups, isCandidate], isCandidate);
}

/** Indices [N, ...] into each image's `rowCount` rows, as indices into the rows of all images. */
export function acrossImages(indices: Node, rowCount: number): Node {
  const [images] = indices.shape;
  const starts = reshape(mul(iota(images), rowCount), [images, 1]);
  const flat = reshape(indices, [images, sizeOf(indices.shape.slice(1))]);
  return reshape(images === 1 ? flat : add(flat, starts), indices.shape);
}

/** From `x` [N, A, ...], the rows of each image that `indices` [N, ...] names. */
export function gatherRows(x: Node, indices: Node): Node {
  const [images, rowCount, ...rowShape] = x.shape;
  return gather(reshape(x, [images * rowCount, ...rowShape]), acrossImages(indices, rowCount), 0);
}

export function mixRows(values: Node, indices: Node, weights: Node): Node {
  const shape = indices.shape.with(2, values.shape[2]);
  return node({ op: 'mixRows' }, [values, indices, weights], { dtype: values.dtype, shape });
}

export function mixRowsGrad(dy: Node, indices: Node, weights: Node, rowCount: number): Node {
  const shape = dy.shape.with(1, rowCount);
  return node({ op: 'mixRowsGrad' }, [dy, indices, weights], { dtype: dy.dtype, shape });
}

/** Adds `rows` [N, k, C] to the rows of `base` [N, A, C] that `indices` [N, k] names. */
export function scatterRows(base: Node, indices: Node, rows: Node): Node {
  const [images, rowCount, channels] = base.shape;
  const count = sizeOf(indices.shape);
  const sums = scatterAdd(
    reshape(base, [images * rowCount, channels]),
    reshape(acrossImages(indices, rowCount), [count]),
    reshape(rows, [count, channels]),
  );
  return reshape(sums, base.shape);
}

/** A `mixRows` as a gather, or its gradient as a scatter, of every tap's row. */
export function expandMixing(x: NodeOf<'mixRows' | 'mixRowsGrad'>): Node {
  const [rows, indices, weights] = x.inputs;
  const factors = reshape(weights, [...weights.shape, 1]);
  if (x.op === 'mixRows') return reduce('sum', mul(gatherRows(rows, indices), factors), [2]);
  return scatterRows(
    fill(0, x),
    indices,
    mul(reshape(rows, rows.shape.toSpliced(2, 0, 1)), factors),
  );
}
