// Maps as bytes, and the ways in and out of them.
import { add, div, fill, floats, max, min, mul, reduce, scalar, sub } from '../../graph/index.js';
import { scaleShift, unary, type Node, type Shape } from '../../graph/index.js';
import type { ChannelRanges } from '../../runtime.js';
import { native } from '../native.js';
import { isSum } from './patterns.js';

const TOP_LEVEL = 255;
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

/** No channel's step is finer than this share of the coarsest, however quiet it was. */
const FINEST_SHARE = 2 ** -4;

/** The zero of a grid that holds 0 and these ranges, and the finest step that each channel could have. */
function tightest({ low, high }: ChannelRanges): { zero: number; needs: Float32Array } {
  const [below, above] = [Math.max(0, -Math.min(...low)), Math.max(0, ...high)];
  const share = Math.round((TOP_LEVEL * below) / (below + above || 1));
  const zero = Math.min(Math.max(share, below > 0 ? 1 : 0), TOP_LEVEL - 1);
  const needs = high.map((top, at) =>
    Math.max(0, top / (TOP_LEVEL - zero), -low[at] / (zero || 1)),
  );
  return { zero, needs };
}

/**
 * A grid that holds `ranges`. A channel's step is the geometric mean of its own need and the greatest
 * one: quiet channels get precision, and keep room for unknown objects that calibration never saw.
 * The maps of one `family`, which are added to each other, get steps in proportion.
 */
export function gridFor(ranges: ChannelRanges, family: readonly ChannelRanges[]): Grid {
  const shares = family.map((member) => {
    const { needs } = tightest(member);
    const greatest = Math.max(...needs) || 1;
    return needs.map((need) => Math.sqrt(need / greatest));
  });
  const { zero, needs } = tightest(ranges);
  const profile = needs.map((_, at) => Math.max(FINEST_SHARE, ...shares.map((share) => share[at])));
  const unit = Math.max(...needs.map((need, at) => need / profile[at])) || 1;
  return { steps: profile.map((share) => share * unit), zeros: profile.map(() => zero) };
}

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

export function inSteps(x: Node, { steps }: Grid): Node {
  const factors = floats(steps.map((step) => 1 / step));
  // A scale and shift joins the convolutions before it, in their layout.
  if (isSum(x)) return scaleShift(x, factors, fill(0, factors), false);
  if (x.op !== 'scaleShift') return mul(x, factors);
  const [source, scale, shift] = x.inputs;
  return scaleShift(source, mul(scale, factors), mul(shift, factors), x.relu);
}

/** `x` rounded to a grid that has one zero. */
export function quantise(x: Node, grid: Grid): Levels {
  const { steps, zeros } = grid;
  const bytes = isEven(steps)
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
