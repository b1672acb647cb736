import { range, type Shape } from '../../graph/index.js';
import type { IntegerFilter } from './weights.js';

/** ONNX Runtime's fast integer convolution reads channels in fours, which RGB does not fill. */
export const FOLD = 4;

/** The shape of a map in which each `count` pixels of a row are one. Its values stay in place. */
export function foldedShape([images, height, width, channels]: Shape, count: number): Shape {
  return [images, height, width / count, channels * count];
}

/** Whether a convolution gains by folding, and its rows divide evenly. */
export function suitsFolding({ window }: IntegerFilter, input: Shape, output: Shape): boolean {
  const [, , width, channels] = input;
  const [stride, isPlain] = [window.strides[1], window.groups === 1 && window.dilations[1] === 1];
  const divides = width % FOLD === 0 && FOLD % stride === 0 && output[2] * stride === width;
  return channels < FOLD && isPlain && divides;
}

/**
 * The same convolution between folded maps: `FOLD` pixels in, and
 * as many out as their stride leaves. The places that no tap fills hold zeros.
 */
export function foldFilter({ bytes, shape, window, factors, bias }: IntegerFilter): IntegerFilter {
  const [height, width, inputs, outputs] = shape;
  const { strides, pads } = window;
  const count = FOLD / strides[1];
  const before = Math.ceil(pads[2] / FOLD);
  const placeOf = (pixel: number, tap: number): number =>
    before * FOLD - pads[2] + pixel * strides[1] + tap;
  const span = Math.max(before + 1, Math.ceil(placeOf(count - 1, width) / FOLD));
  const folded = new Uint8Array(height * span * FOLD * inputs * count * outputs);
  for (const pixel of range(count)) {
    for (let row = 0; row < height * width * inputs; row++) {
      const [y, tap] = [Math.floor(row / inputs / width), Math.floor(row / inputs) % width];
      const to = (y * span * FOLD + placeOf(pixel, tap)) * inputs + (row % inputs);
      folded.set(
        bytes.subarray(row * outputs, (row + 1) * outputs),
        (to * count + pixel) * outputs,
      );
    }
  }
  const repeated = (values: Iterable<number>): number[] => range(count).flatMap(() => [...values]);
  return {
    bytes: folded,
    factors: Float32Array.from(repeated(factors)),
    bias: Int32Array.from(repeated(bias)),
    shape: [height, span, FOLD * inputs, count * outputs],
    window: {
      ...window,
      strides: [strides[0], 1],
      pads: [pads[0], pads[1], before, span - 1 - before],
    },
  };
}
