import { ramp, sameShape, uniformValue, type BinaryFunction, type Node } from '../graph/index.js';
import { native } from './native.js';

/** The left operand of `x` and its right one's value, where `x` is `fn` with a scalar. */
function withScalar(x: Node | undefined, fn: BinaryFunction): [Node, number] | [] {
  if (x?.op !== 'binary' || x.fn !== fn || x.dtype !== 'float32') return [];
  const [left, right] = x.inputs;
  const value = uniformValue(right);
  return value !== undefined && sameShape(left.shape, x.shape) ? [left, value] : [];
}

/** min(max(x · slope + offset, 0), 1) in one pass instead of four. */
export function clipByRamp(x: Node): Node | undefined {
  const [raised, ceiling] = withScalar(x, 'min');
  const [shifted, floor] = withScalar(raised, 'max');
  const [scaled, offset] = withScalar(shifted, 'add');
  const [source, slope] = withScalar(scaled, 'mul');
  if (!source || slope === undefined || offset === undefined) return undefined;
  return floor === 0 && ceiling === 1 ? ramp(source, slope, offset) : undefined;
}

/** Hard swish is 0 from minus this down, and the identity from this up. */
export const KNEE = 3;
export const HARD_SIGMOID = { slope: Math.fround(1 / (2 * KNEE)), offset: 1 / 2 };

/** The operand of a hard swish, once its gate is a ramp. */
export function hardSwishInputOf(x: Node): Node | undefined {
  if (x.op !== 'binary' || x.fn !== 'mul') return undefined;
  const [source, gate] = x.inputs;
  const { slope, offset } = HARD_SIGMOID;
  const isHardSigmoid = gate.op === 'ramp' && gate.slope === slope && gate.offset === offset;
  return isHardSigmoid && gate.inputs[0] === source ? source : undefined;
}

/** The factors of `x`, if it is a map times a gate of [1, 1, 1, C]. */
export function gatingOf(x: Node): { input: Node; gate: Node } | undefined {
  if (x.op !== 'binary' || x.fn !== 'mul') return undefined;
  return [x.inputs, x.inputs.toReversed()]
    .map(([input, gate]) => ({ input, gate }))
    .find(
      ({ input, gate }) =>
        sameShape(input.shape, x.shape) && sameShape(gate.shape, [1, 1, 1, x.shape[3]]),
    );
}

/** x < 0 ? x · slope : x as one operator, which also merges into a convolution before it. */
export function leakyByOperator(x: Node): Node | undefined {
  if (x.op !== 'select') return undefined;
  const [test, leaked, values] = x.inputs;
  const [source, slope] = withScalar(leaked, 'mul');
  const isNegative =
    test.op === 'compare' &&
    test.fn === 'less' &&
    test.inputs[0] === values &&
    uniformValue(test.inputs[1]) === 0;
  if (!isNegative || source !== values || slope === undefined) return undefined;
  if (!sameShape(values.shape, x.shape)) return undefined;
  return native({ type: 'LeakyRelu', attributes: { alpha: { float: slope } } }, [values], x.shape);
}
