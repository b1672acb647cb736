// Maps as bytes, and the ways in and out of them.
import { add, div, floats, max, min, mul, reduce, scalar, sub } from '../../graph/index.js';
import { scaleShift, unary, type Node, type Shape } from '../../graph/index.js';
import { native } from '../native.js';
import { isSum } from './patterns.js';

export const TOP_LEVEL = 255;
/** Keeps a tensor of zeros from dividing by zero. */
export const LEAST_STEP = 1e-20;

/** In channel c, the byte b stands for (b − zeros[c]) · steps[c]. */
export interface Grid {
  readonly steps: Float32Array;
  readonly zeros: Float32Array;
}

/** A uint8 map, and what its bytes stand for. */
export interface Levels extends Grid {
  readonly bytes: Node;
}

export const isEven = (values: Float32Array): boolean => values.every((one) => one === values[0]);

/** The grids that just hold 0 and the values of `x` along `axes`, found as the program runs. A known `least` saves a pass. */
export function gridOver(x: Node, axes: Shape, least?: number): { steps: Node; zeros: Node } {
  const low = least === undefined ? min(reduce('min', x, axes), 0) : scalar(least);
  const steps = max(div(sub(max(reduce('max', x, axes), 0), low), TOP_LEVEL), LEAST_STEP);
  return { steps, zeros: unary('round', div(unary('neg', low), steps)) };
}

/** The scale and zero point by which an operator reads or writes bytes. */
export function scaleAndZero(step: number, zero: number): Node[] {
  return [scalar(step), scalar(zero, 'uint8')];
}

export function quantiseLinear(x: Node, step: number, zero: number): Node {
  return native({ type: 'QuantizeLinear' }, [x, ...scaleAndZero(step, zero)], x.shape, 'uint8');
}

export function dequantiseLinear(bytes: Node, step: number, zero: number): Node {
  return native({ type: 'DequantizeLinear' }, [bytes, ...scaleAndZero(step, zero)], bytes.shape);
}

// The two operators take a scale for each channel too, but are scalar code if that axis is last.

/** `x` in levels above the first channel's zero. */
export function inSteps(x: Node, { steps, zeros }: Grid): Node {
  const factors = floats(steps.map((step) => 1 / step));
  const offsets = floats(zeros.map((zero) => zero - zeros[0]));
  // A scale and shift joins the convolutions before it, in their layout.
  if (isSum(x) || !isEven(zeros)) return scaleShift(x, factors, offsets, false);
  if (x.op !== 'scaleShift') return mul(x, factors);
  const [source, scale, shift] = x.inputs;
  return scaleShift(source, mul(scale, factors), mul(shift, factors), x.relu);
}

export function quantise(x: Node, grid: Grid): Levels {
  const { steps, zeros } = grid;
  const bytes =
    isEven(steps) && isEven(zeros)
      ? quantiseLinear(x, steps[0], zeros[0])
      : quantiseLinear(inSteps(x, grid), 1, zeros[0]);
  return { steps, zeros, bytes };
}

export function dequantise({ bytes, steps, zeros }: Levels): Node {
  const scaled = isEven(steps)
    ? dequantiseLinear(bytes, steps[0], zeros[0])
    : mul(dequantiseLinear(bytes, 1, zeros[0]), floats(steps));
  if (isEven(zeros)) return scaled;
  return add(scaled, floats(zeros.map((zero, channel) => (zeros[0] - zero) * steps[channel])));
}
