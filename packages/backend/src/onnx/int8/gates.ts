// Maps that are multiplied by a gate: their own, as in hard swish, or one for each channel, as in
// squeeze-and-excitation. They stay bytes throughout.
import { convert, floats, mul, reshape, sizeOf, sliceAxis, sub } from '../../graph/index.js';
import type { Node } from '../../graph/index.js';
import { HARD_SIGMOID } from '../activations.js';
import { native, nativeConstant } from '../native.js';
import { TOP_LEVEL, type Grid, type Levels } from './levels.js';
import { channelFilter, type Filter } from './patterns.js';
import { uncut } from './whole-vectors.js';

/** The gate of a hard swish, and a grid whose ends clip it to 0…1. */
export function swishGate(input: Node): [Filter, Grid] {
  const each = (value: number): Float32Array => new Float32Array(input.shape[3]).fill(value);
  return [
    { ...channelFilter(input), scale: each(HARD_SIGMOID.slope), bias: each(HARD_SIGMOID.offset) },
    { steps: each(1 / TOP_LEVEL), zeros: each(0) },
  ];
}

/** The sums of one image's channels, as a row. Whole numbers add exactly; a mean in bytes would be coarse. */
export function channelSums({ bytes, steps, zeros }: Levels): Node {
  const whole = uncut(bytes);
  const channels = whole.shape[3];
  const pixels = sizeOf(whole.shape) / channels;
  const ones = nativeConstant(new Uint8Array(pixels).fill(1), {
    dtype: 'uint8',
    shape: [1, pixels],
  });
  const operands = [ones, reshape(whole, [pixels, channels])];
  const counts = native({ type: 'MatMulInteger' }, operands, [1, channels], 'int32');
  const levels = sliceAxis(convert(counts, 'float32'), 1, 0, steps.length);
  return mul(sub(levels, floats(zeros.map((zero) => zero * pixels))), floats(steps));
}
