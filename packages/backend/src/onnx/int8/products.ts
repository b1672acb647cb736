// A transformer's matrix products, which take their ranges from each image as it comes.
import { concat, convert, fill, floats, mul, reshape, type Node } from '../../graph/index.js';
import { native } from '../native.js';
import { MIXED, mixedColumns, mixedRows } from './hadamard.js';
import { gridOver } from './levels.js';
import type { IntegerOperators } from './operators.js';
import { integerMatrix } from './weights.js';

/** `rows` · `matrix` + `bias`. */
type Product = (
  rows: Node,
  matrix: Float32Array,
  bias: Float32Array,
  operators: IntegerOperators,
) => Node;

/** GELU gives nothing lower, and nearly every row comes close. */
const LEAST_GELU = -0.17;

/** A matrix with each column times its `scale`. */
export function scaledColumns(matrix: Float32Array, scale: Float32Array): Float32Array {
  const values = matrix.slice();
  for (let row = 0; row < values.length; row += scale.length) {
    for (let column = 0; column < scale.length; column++) values[row + column] *= scale[column];
  }
  return values;
}

/** Each row has a grid of its own. With bytes b, it is step · (b · matrix) − step · zero · Σ matrix + bias. */
const onRowGrids: Product = (rows, matrix, bias, operators) => {
  const [count, depth] = rows.shape;
  const { steps, zeros } = gridOver(rows, [1], rows.op === 'gelu' ? LEAST_GELU : undefined);
  const byRow = { type: 'QuantizeLinear', attributes: { axis: 0 } };
  const bytes = native(byRow, [rows, steps, convert(zeros, 'uint8')], rows.shape, 'uint8');

  const integer = integerMatrix(matrix, [depth, bias.length]);
  const column = (values: Node): Node => reshape(values, [count, 1]);
  const products = mul(operators.product(bytes, integer), column(steps));
  const offsets = concat([column(mul(steps, zeros)), column(fill(1, steps))], 1);
  const corrections = Float32Array.from([...integer.sums.map((sum) => -sum), ...bias]);
  const operands = [offsets, floats(corrections, [2, bias.length]), products];
  return native({ type: 'Gemm' }, operands, products.shape);
};

/** One grid leaves nothing to do after the product. */
const onOneGrid: Product = (rows, matrix, bias, operators) =>
  operators.floatProduct(rows, integerMatrix(matrix, [rows.shape[1], bias.length]), floats(bias));

const mixedFirst: Product = (rows, matrix, bias, operators) =>
  onOneGrid(mixedColumns(rows), mixedRows(matrix, bias.length), bias, operators);

/**
 * The way to multiply `rows` on integers. Tokens that are normalised, or that attention has averaged,
 * are alike in size and share a grid. Of any others, a few may be far larger than the rest.
 */
export function integerProductFor(rows: Node): Product {
  const { op } = rows.op === 'reshape' ? rows.inputs[0] : rows;
  if (op === 'layerNorm' && rows.shape[1] % MIXED === 0) return mixedFirst;
  return op === 'attention' ? onOneGrid : onRowGrids;
}
