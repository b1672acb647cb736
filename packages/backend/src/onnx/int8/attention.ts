import { concat, div, keepAxes, matmul, max, mean, mul, range } from '../../graph/index.js';
import { reduce, reshape, slice, sliceAxis, softmax, sub, transpose } from '../../graph/index.js';
import { unary, type Node, type NodeOf } from '../../graph/index.js';
import { native } from '../native.js';
import { LEAST_STEP } from './levels.js';
import type { IntegerOperators } from './operators.js';
import { signedZero, TOP_UNPAIRED } from './weights.js';

/** With fewer tokens the fused float32 kernel is as fast. More take too many operators to compile. */
const TOKENS = { least: 512, most: 8192 };
/** So many scores at a time stay in the cache. */
const MOST_SCORES = 2.5e6;

export function suitsIntegerAttention({ op, inputs }: Node): boolean {
  const fits = ({ shape }: Node): boolean => shape[1] >= TOKENS.least && shape[1] <= TOKENS.most;
  return op === 'attention' && inputs.every(fits);
}

/**
 * Attention whose scores are an integer product. The weights that they give stay float32: in 8 bits,
 * the many small ones would round to nothing.
 */
export function integerAttention(
  { heads, shape }: NodeOf<'attention'>,
  [queries, keys, values]: readonly Node[],
  operators: IntegerOperators,
): Node {
  const [count, tokens, width] = shape;
  const [depth, keyCount] = [width / heads, keys.shape[1]];
  // What all keys share adds the same to each score of a query, so it need not take up the levels.
  const centred = sub(keys, keepAxes(mean(keys, [1]), keys.shape, [1]));
  const byHead = reshape(transpose(centred, [0, 2, 1]), [count * heads, depth * keyCount]);
  const steps = max(div(reduce('max', unary('abs', byHead), [1]), TOP_UNPAIRED), LEAST_STEP);
  const operands = [byHead, steps, signedZero([count * heads])];
  const levels = native(
    { type: 'QuantizeLinear', attributes: { axis: 0 } },
    operands,
    byHead.shape,
    'int8',
  );
  const scaledSteps = mul(steps, depth ** -0.5);
  const rows = Math.ceil(tokens / Math.ceil((tokens * keyCount) / MOST_SCORES));

  function attend(image: number, head: number): Node {
    const partOf = (x: Node, from: number, length: number): Node =>
      reshape(slice(x, [image, from, head * depth], [1, length, depth]), [length, depth]);
    const [weights, step] = [levels, scaledSteps].map((x) =>
      sliceAxis(x, 0, image * heads + head, 1),
    );
    const matrix = { weights: reshape(weights, [depth, keyCount]), steps: step };
    const parts = range(Math.ceil(tokens / rows)).map((part) => {
      const own = partOf(queries, part * rows, Math.min(rows, tokens - part * rows));
      return matmul(softmax(operators.floatProduct(own, matrix)), partOf(values, 0, keyCount));
    });
    return concat(parts, 0);
  }
  const images = range(count).map((image) =>
    concat(
      range(heads).map((head) => attend(image, head)),
      1,
    ),
  );
  return reshape(concat(images, 0), shape);
}
