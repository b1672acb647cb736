import { constant, sizeOf, type Node, type Shape } from '../graph/index.js';

/** A table of int32 indices, filled in row-major order. */
export function indexTable(shape: Shape, indexAt: (position: number[]) => number): Node {
  const values = new Int32Array(sizeOf(shape));
  const position = shape.map(() => 0);
  for (let at = 0; at < values.length; at++) {
    values[at] = indexAt(position);
    for (let axis = shape.length - 1; axis >= 0 && ++position[axis] === shape[axis]; axis--) {
      position[axis] = 0;
    }
  }
  return constant(values, { dtype: 'int32', shape });
}
