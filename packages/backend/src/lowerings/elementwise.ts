import * as tf from '@tensorflow/tfjs-core';
import {
  add,
  binary,
  compare,
  convert,
  div,
  equal,
  greater,
  less,
  max,
  min,
  mul,
  reshape,
  select,
  sub,
  unary,
  uniformValue,
  type BinaryFunction,
  type Comparison,
  type Node,
  type UnaryFunction,
} from '../graph/index.js';
import type { Lowering, Lowerings } from './lowering.js';

export const float = (x: Node): Node => convert(x, 'float32');

/** Arithmetic is not defined on bool, so it goes through int32. */
export const numeric = (x: Node): Node => (x.dtype === 'bool' ? convert(x, 'int32') : x);

export const isNaN = (x: Node): Node => unary('not', equal(x, x));
const isInfinite = (x: Node): Node => equal(unary('abs', x), Infinity);
const sign = (x: Node): Node => sub(float(greater(x, 0)), float(less(x, 0)));
export const expm1 = (x: Node): Node => {
  // tanh keeps the digits that exp(x) − 1 loses near 0.
  const half = unary('tanh', mul(x, 0.5));
  const nearZero = div(mul(half, 2), sub(1, half));
  return select(less(unary('abs', x), 0.5), nearZero, sub(unary('exp', x), 1));
};

/** Near 0, where 1 + x would round away the digits of x, it takes the series. */
export function log1p(x: Node): Node {
  const series = mul(x, sub(1, mul(x, sub(0.5, mul(x, sub(1 / 3, mul(x, 0.25)))))));
  return select(less(unary('abs', x), 0.02), series, unary('log', add(x, 1)));
}

const elu = (x: Node): Node => select(less(x, 0), expm1(x), x);
const leaky = (x: Node, slope: Node | number): Node => select(less(x, 0), mul(x, slope), x);

/** The activations of the fused convolution and matrix kernels. */
export function activate(
  x: Node,
  { activation, leakyreluAlpha }: { activation?: string; leakyreluAlpha?: number },
  slopes: Node,
): Node {
  if (activation === 'relu') return max(x, 0);
  if (activation === 'relu6') return min(max(x, 0), 6);
  if (activation === 'elu') return elu(x);
  if (activation === 'sigmoid') return unary('sigmoid', x);
  if (activation === 'prelu') return leaky(x, float(slopes));
  if (activation === 'leakyrelu') return leaky(x, leakyreluAlpha ?? 0.2);
  return x;
}

/** Computes in float32 and gives the input's dtype back, as tfjs does. */
export function viaFloat<Attrs>(compute: (x: Node, attrs: Attrs) => Node): Lowering<Attrs> {
  return ({ x }, attrs) => convert(compute(float(x), attrs), x.dtype);
}

const floatUnary = (fn: UnaryFunction): Lowering => viaFloat((x) => unary(fn, x));

function inSameType(compute: (a: Node, b: Node) => Node): Lowering {
  return ({ a, b }) => convert(compute(numeric(a), convert(b, numeric(a).dtype)), a.dtype);
}

const arithmetic = (fn: BinaryFunction): Lowering => inSameType((a, b) => binary(fn, a, b));

function comparison(fn: Comparison, { swap = false } = {}): Lowering {
  return ({ a, b }) =>
    swap ? compare(fn, numeric(b), numeric(a)) : compare(fn, numeric(a), numeric(b));
}

/** Whether truncating division, with this remainder, gave more than the floor. */
const roundedUp = (remainder: Node, divisor: Node): Node =>
  less(mul(sign(remainder), sign(divisor)), 0);

/** Dividing an integer by 0, or the lowest one by −1, would stop the process. */
function safeDivisor(b: Node): Node {
  return b.dtype === 'float32' ? b : select(binary('or', equal(b, 0), equal(b, -1)), 1, b);
}

function floorDiv(a: Node, b: Node): Node {
  if (a.dtype === 'float32') return unary('floor', div(a, b));
  const divisor = safeDivisor(b);
  const excess = convert(roundedUp(binary('rem', a, divisor), divisor), 'int32');
  return select(equal(b, divisor), sub(div(a, divisor), excess), mul(a, b));
}

function mod(a: Node, b: Node): Node {
  const remainder = binary('rem', a, safeDivisor(b));
  return select(roundedUp(remainder, b), add(remainder, b), remainder);
}

const { SELU_SCALE, SELU_SCALEALPHA } = tf.backend_util;

export const ELEMENTWISE: Lowerings = {
  [tf.Abs]: ({ x }) => convert(unary('abs', numeric(x)), x.dtype),
  [tf.Neg]: ({ x }) => convert(unary('neg', numeric(x)), x.dtype),
  [tf.Square]: ({ x }) => convert(mul(numeric(x), numeric(x)), x.dtype),
  [tf.Relu]: ({ x }) => convert(max(numeric(x), 0), x.dtype),
  [tf.Relu6]: ({ x }) => convert(min(max(numeric(x), 0), 6), x.dtype),
  [tf.Exp]: ({ x }) => unary('exp', float(x)),
  [tf.Log]: floatUnary('log'),
  [tf.Sqrt]: floatUnary('sqrt'),
  [tf.Tanh]: floatUnary('tanh'),
  [tf.Sigmoid]: floatUnary('sigmoid'),
  [tf.Erf]: floatUnary('erf'),
  [tf.Sin]: floatUnary('sin'),
  [tf.Cos]: floatUnary('cos'),
  [tf.Floor]: floatUnary('floor'),
  [tf.Round]: ({ x }) => (x.dtype === 'float32' ? unary('round', x) : x),
  [tf.Ceil]: viaFloat((x) => unary('neg', unary('floor', unary('neg', x)))),
  [tf.Rsqrt]: viaFloat((x) => div(1, unary('sqrt', x))),
  [tf.Reciprocal]: viaFloat((x) => div(1, x)),
  [tf.Expm1]: viaFloat(expm1),
  [tf.Log1p]: viaFloat(log1p),
  [tf.Sign]: viaFloat(sign),
  [tf.Elu]: viaFloat(elu),
  [tf.Selu]: viaFloat((x) =>
    select(less(x, 0), mul(expm1(x), SELU_SCALEALPHA), mul(x, SELU_SCALE)),
  ),
  [tf.Softplus]: viaFloat((x) =>
    add(max(x, 0), log1p(unary('exp', unary('neg', unary('abs', x))))),
  ),
  [tf.LeakyRelu]: ({ x }, { alpha }: tf.LeakyReluAttrs) => leaky(float(x), alpha),
  [tf.Step]: viaFloat((x, { alpha }: tf.StepAttrs) => {
    const step = alpha === 0 ? float(greater(x, 0)) : select(greater(x, 0), 1, alpha);
    return select(isNaN(x), x, step);
  }),
  [tf.ClipByValue]: ({ x }, { clipValueMin, clipValueMax }: tf.ClipByValueAttrs) => {
    // Bounds are rounded to the tensor's type, where an infinite one would wrap.
    const limit = x.dtype === 'float32' ? Infinity : 2 ** 31 - 1;
    const raised = max(numeric(x), Math.max(clipValueMin, -limit));
    return convert(min(raised, Math.min(clipValueMax, limit)), x.dtype);
  },
  [tf.Prelu]: ({ x, alpha }) => leaky(float(x), float(alpha)),
  [tf.EluGrad]: ({ dy, y }) => select(less(y, 0), mul(dy, add(y, 1)), dy),
  [tf.IsNan]: ({ x }) => isNaN(float(x)),
  [tf.IsInf]: ({ x }) => isInfinite(float(x)),
  [tf.IsFinite]: ({ x }) => less(unary('abs', float(x)), Infinity),
  [tf.LogicalNot]: ({ x }) => unary('not', x),

  [tf.Add]: arithmetic('add'),
  [tf.Sub]: arithmetic('sub'),
  [tf.Multiply]: arithmetic('mul'),
  [tf.Maximum]: arithmetic('max'),
  [tf.Minimum]: arithmetic('min'),
  [tf.RealDiv]: ({ a, b }) => convert(div(float(a), float(b)), a.dtype),
  [tf.FloorDiv]: ({ a, b }) => convert(floorDiv(numeric(a), numeric(b)), 'int32'),
  [tf.Mod]: inSameType(mod),
  [tf.Pow]: ({ a, b }) => {
    if (a.dtype !== 'bool' && uniformValue(b) === 2 && b.shape.length === 0) return mul(a, a);
    // float32 would round large integers.
    return a.dtype === 'float32' ? binary('pow', a, float(b)) : undefined;
  },
  [tf.SquaredDifference]: inSameType((a, b) => mul(sub(a, b), sub(a, b))),
  [tf.AddN]: (terms) => convert(Object.values(terms).map(numeric).reduce(add), terms[0].dtype),
  [tf.LogicalAnd]: ({ a, b }) => binary('and', a, b),
  [tf.LogicalOr]: ({ a, b }) => binary('or', a, b),

  [tf.Equal]: comparison('equal'),
  [tf.NotEqual]: ({ a, b }) => unary('not', equal(numeric(a), numeric(b))),
  [tf.Less]: comparison('less'),
  [tf.LessEqual]: comparison('lessEqual'),
  [tf.Greater]: comparison('less', { swap: true }),
  [tf.GreaterEqual]: comparison('lessEqual', { swap: true }),
  [tf.Select]: ({ condition, t, e }) => {
    const dtype = tf.upcastType(t.dtype as tf.DataType, e.dtype as tf.DataType) as Node['dtype'];
    const byRow = t.shape.map((_, axis) => condition.shape[axis] ?? 1);
    return select(reshape(condition, byRow), convert(t, dtype), convert(e, dtype));
  },
  [tf.Cast]: ({ x }, { dtype }: tf.CastAttrs) =>
    dtype === 'string' || dtype === 'complex64' ? undefined : convert(x, dtype),
};
