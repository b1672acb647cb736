import {
  concat,
  constant,
  fill,
  gather,
  reshape,
  sizeOf,
  type Node,
  type Shape,
} from '../graph/index.js';

type IndexAt = (position: number[]) => number;

function tabulate(shape: Shape, indexAt: IndexAt): Int32Array {
  const values = new Int32Array(sizeOf(shape));
  const position = shape.map(() => 0);
  for (let at = 0; at < values.length; at++) {
    values[at] = indexAt(position);
    for (let axis = shape.length - 1; axis >= 0 && ++position[axis] === shape[axis]; axis--) {
      position[axis] = 0;
    }
  }
  return values;
}

/** A table of int32 indices, filled in row-major order. */
export function indexTable(shape: Shape, indexAt: IndexAt): Node {
  return constant(tabulate(shape, indexAt), { dtype: 'int32', shape });
}

/** The pixels of `x` at such a table of (image, y, x), with zeros for those outside it: [table, C]. */
export function pixelsAt(
  x: Node,
  shape: Shape,
  pixelAt: (position: number[]) => readonly [image: number, y: number, x: number],
): Node {
  const [count, height, width, channels] = x.shape;
  const pixels = count * height * width;
  const indices = tabulate(shape, (position) => {
    const [image, row, column] = pixelAt(position);
    const isInside = row >= 0 && row < height && column >= 0 && column < width;
    return isInside ? (image * height + row) * width + column : pixels;
  });
  // One more pixel stands for all the padding. `Concat` copies on every thread, and `Pad` on one.
  const padding = fill(0, { dtype: x.dtype, shape: [+indices.includes(pixels), channels] });
  const rows = concat([reshape(x, [pixels, channels]), padding], 0);
  return gather(rows, constant(indices, { dtype: 'int32', shape: [indices.length] }), 0);
}
