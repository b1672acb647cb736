// A transformer's matrix products, which take their ranges from each token as it comes.
import { concat, convert, div, fill, floats, max, min, mul } from '../../graph/index.js';
import { reduce, reshape, sub, unary, type Node } from '../../graph/index.js';
import { native } from '../native.js';
import { TOP_LEVEL } from './levels.js';
import type { IntegerOperators } from './operators.js';
import { integerMatrix } from './weights.js';

/** Keeps a row of zeros from dividing by zero. */
const LEAST_STEP = 1e-20;

/**
 * `rows` · `matrix` + `bias`. Each row has a grid of its own, because a few tokens are far larger
 * than the rest. With bytes b, that is step · (b · matrix) − step · zero · Σ matrix + bias.
 */
export function integerProduct(
  rows: Node,
  matrix: Float32Array,
  bias: Float32Array,
  operators: IntegerOperators,
): Node {
  const [count, depth] = rows.shape;
  const shape = [count, bias.length];
  const low = min(reduce('min', rows, [1]), 0);
  const steps = max(div(sub(max(reduce('max', rows, [1]), 0), low), TOP_LEVEL), LEAST_STEP);
  const zeros = unary('round', div(unary('neg', low), steps));
  const byRow = { type: 'QuantizeLinear', attributes: { axis: 0 } };
  const bytes = native(byRow, [rows, steps, convert(zeros, 'uint8')], rows.shape, 'uint8');

  const integer = integerMatrix(matrix, [depth, bias.length]);
  const column = (values: Node): Node => reshape(values, [count, 1]);
  const products = mul(operators.product(bytes, integer, shape), column(steps));
  const offsets = concat([column(mul(steps, zeros)), column(fill(1, steps))], 1);
  const corrections = Float32Array.from([...integer.sums.map((sum) => -sum), ...bias]);
  return native(
    { type: 'Gemm' },
    [offsets, floats(corrections, [2, bias.length]), products],
    shape,
  );
}
