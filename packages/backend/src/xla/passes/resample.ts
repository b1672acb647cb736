import {
  add,
  constant,
  gather,
  mapAxis,
  mul,
  range,
  type AxisMap,
  type Node,
} from '../../graph/index.js';

/** Beyond this many inputs for one output, a matrix product is the better form. */
const MAX_TAPS = 16;

/** A weighted sum of a few gathers. XLA fuses these into their readers, as it cannot a product. */
function mapBand(x: Node, axis: number, map: AxisMap): Node {
  const length = x.shape[axis];
  const rows = range(map.outputSize).map((at) =>
    map.weights.subarray(at * length, (at + 1) * length),
  );
  const firsts = rows.map((row) => Math.max(0, row.findIndex(Boolean)));
  const taps = Math.max(1, ...rows.map((row, at) => row.findLastIndex(Boolean) - firsts[at] + 1));
  if (taps > MAX_TAPS) return mapAxis(x, axis, map);
  const starts = firsts.map((first) => Math.min(first, length - taps));
  const shape = [map.outputSize, ...x.shape.slice(axis + 1).map(() => 1)];
  const terms = range(taps).map((tap) => {
    const indices = Int32Array.from(starts, (start) => start + tap);
    const weights = Float32Array.from(rows, (row, at) => row[indices[at]]);
    const picked = gather(x, constant(indices, { dtype: 'int32', shape: [map.outputSize] }), axis);
    return mul(picked, constant(weights, { dtype: 'float32', shape }));
  });
  return terms.reduce(add);
}

/** Rows are long runs of memory, so they are mapped where the image is large. */
export function resampleByGathers(x: Node): Node | undefined {
  if (x.op !== 'resample') return undefined;
  const { rows, columns } = x;
  const [image] = x.inputs;
  return rows.outputSize > image.shape[1]
    ? mapBand(mapBand(image, 2, columns), 1, rows)
    : mapBand(mapBand(image, 1, rows), 2, columns);
}
