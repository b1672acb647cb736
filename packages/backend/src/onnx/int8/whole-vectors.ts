// ONNX Runtime's fast depthwise kernel for bytes takes channels in sixteens. So an expanded map gets
// idle channels, which are cut off again only for a reader that cannot take them.
import { sizeOf, type Node } from '../../graph/index.js';
import { isDepthwise } from '../depthwise.js';
import type { IntegerFilter } from './weights.js';

const VECTOR = 16;

/** A map of bytes with the idle channels that were cut off it, if any were. */
export const uncut = (bytes: Node): Node => (bytes.op === 'slice' ? bytes.inputs[0] : bytes);

/** `filter` for a map of `channels`, of which the last may be idle. If it expands, it fills whole vectors. */
export function withIdleChannels(filter: IntegerFilter, channels: number): IntegerFilter {
  const { shape, window } = filter;
  const [height, width, inputs, outputs] = shape;
  const filled = outputs > inputs ? Math.ceil(outputs / VECTOR) * VECTOR : outputs;
  const [rows, columns, groups] = isDepthwise(shape, window.groups)
    ? [1, channels, channels]
    : [channels, filled, 1];
  if (rows === inputs && columns === outputs) return filter;
  const wide = [height, width, rows, columns];
  const bytes = new Uint8Array(sizeOf(wide));
  for (let row = 0; row < height * width * inputs; row++) {
    const to = Math.floor(row / inputs) * rows + (row % inputs);
    bytes.set(filter.bytes.subarray(row * outputs, (row + 1) * outputs), to * columns);
  }
  return {
    bytes,
    shape: wide,
    window: { ...window, groups },
    factors: Float32Array.from({ length: columns }, (_, at) => filter.factors[at] ?? 1),
    bias: Int32Array.from({ length: columns }, (_, at) => filter.bias[at] ?? 0),
  };
}
