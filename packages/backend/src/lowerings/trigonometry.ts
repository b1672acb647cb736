import * as tf from '@tensorflow/tfjs-core';
import {
  add,
  convert,
  div,
  equal,
  greater,
  less,
  mul,
  select,
  sub,
  unary,
  type Node,
} from '../graph/index.js';
import { expm1, float, log1p, viaFloat } from './elementwise.js';
import type { Lowerings } from './lowering.js';

const neg = (x: Node): Node => unary('neg', x);
const sqrt = (x: Node): Node => unary('sqrt', x);
/** √(1 + x²) */
const hypotenuse = (x: Node): Node => sqrt(add(mul(x, x), 1));
/** √(1 − x²), factored to keep its digits near ±1. */
const cathetus = (x: Node): Node => sqrt(mul(sub(1, x), add(x, 1)));

/** Extends `f` from the positive numbers as an odd function. */
function odd(f: (magnitude: Node) => Node): (x: Node) => Node {
  return (x) => {
    const y = f(unary('abs', x));
    return select(less(x, 0), neg(y), y);
  };
}

/** Halving an angle below π/4 twice leaves a tangent under 0.2, where five terms give float32. */
const atan = odd((x) => {
  const isSteep = greater(x, 1);
  const halve = (tangent: Node): Node => div(tangent, add(hypotenuse(tangent), 1));
  const t = halve(halve(select(isSteep, div(1, x), x)));
  const square = mul(t, t);
  const series = [7, 5, 3, 1].reduce<Node | number>(
    (rest, n) => sub(1 / n, mul(square, rest)),
    1 / 9,
  );
  const angle = mul(mul(t, 4), series);
  return select(isSteep, sub(Math.PI / 2, angle), angle);
});

function atan2(y: Node, x: Node): Node {
  // The reciprocal shows the sign of a zero.
  const isNegative = (z: Node): Node => less(select(equal(z, 0), div(1, z), z), 0);
  const [rise, run] = [unary('abs', y), unary('abs', x)];
  // 0 / 0 and ∞ / ∞ have a conventional angle.
  const slope = select(equal(rise, run), float(greater(rise, 0)), div(rise, run));
  const angle = select(isNegative(x), sub(Math.PI, atan(slope)), atan(slope));
  return select(isNegative(y), neg(angle), angle);
}

/** Far from 0, where x² would overflow, both inverse functions equal log 2x. */
function orLogOfDouble(x: Node, near: Node): Node {
  return select(greater(x, 1e4), add(unary('log', x), Math.LN2), near);
}

/** The circular and hyperbolic functions that no primitive computes. */
export const TRIGONOMETRY: Lowerings = {
  [tf.Tan]: viaFloat((x) => div(unary('sin', x), unary('cos', x))),
  [tf.Asin]: viaFloat((x) => atan(div(x, cathetus(x)))),
  [tf.Acos]: viaFloat((x) => atan2(cathetus(x), x)),
  [tf.Atan]: viaFloat(atan),
  [tf.Atan2]: ({ a, b }) => convert(atan2(float(a), float(b)), a.dtype),
  [tf.Sinh]: viaFloat((x) => mul(sub(expm1(x), expm1(neg(x))), 0.5)),
  [tf.Cosh]: viaFloat((x) => mul(add(unary('exp', x), unary('exp', neg(x))), 0.5)),
  [tf.Asinh]: viaFloat(
    odd((x) => orLogOfDouble(x, log1p(add(x, div(mul(x, x), add(hypotenuse(x), 1)))))),
  ),
  [tf.Acosh]: viaFloat((x) =>
    orLogOfDouble(x, log1p(add(sub(x, 1), mul(sqrt(sub(x, 1)), sqrt(add(x, 1)))))),
  ),
  [tf.Atanh]: viaFloat((x) => mul(sub(log1p(x), log1p(neg(x))), 0.5)),
};
