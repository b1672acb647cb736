import { InputError } from '@oodseg/core';
import type { NamedArrays, ShapedArray } from '@oodseg/io';

/** Arrays as they are stored: some as int8, each of those beside `NAME:scales`. */
export type QuantisedArrays = Map<string, { shape: number[]; data: Float32Array | Int8Array }>;

/** Gives the memory for a large weight. */
export type Room = (length: number) => Float32Array;

const SCALES = ':scales';
const TOP_LEVEL = 127;
/** Biases, norms and the last layers take little room, and their errors are not averaged out. */
const FEWEST_QUANTISED = 4096;

function quantiseOne({ shape, data }: ShapedArray): { levels: Int8Array; scales: Float32Array } {
  const width = shape[shape.length - 1];
  const scales = new Float32Array(width);
  for (let at = 0; at < data.length; at++) {
    scales[at % width] = Math.max(scales[at % width], Math.abs(data[at]) / TOP_LEVEL);
  }
  const levels = new Int8Array(data.length);
  for (let at = 0; at < data.length; at++) levels[at] = Math.round(data[at] / scales[at % width]);
  return { levels, scales };
}

/** Filters and matrices in 8 bits, with a scale for each output channel. The rest stays float32. */
export function quantise(arrays: NamedArrays): QuantisedArrays {
  const stored: QuantisedArrays = new Map(arrays);
  for (const [name, array] of arrays) {
    if (array.shape.length < 2 || array.data.length < FEWEST_QUANTISED) continue;
    const { levels, scales } = quantiseOne(array);
    stored.set(name, { shape: array.shape, data: levels });
    stored.set(name + SCALES, { shape: [scales.length], data: scales });
  }
  return stored;
}

function dequantiseOne(
  levels: Float32Array | Int8Array,
  scales: Float32Array | Int8Array,
  room: Room,
): Float32Array {
  const values = room(levels.length);
  const width = scales.length;
  for (let row = 0; row < levels.length; row += width) {
    for (let column = 0; column < width; column++)
      values[row + column] = levels[row + column] * scales[column];
  }
  return values;
}

function copyOf(data: Float32Array | Int8Array, room: Room): Float32Array {
  if (data.length < FEWEST_QUANTISED) return new Float32Array(data);
  const values = room(data.length);
  values.set(data);
  return values;
}

/** Undoes {@link quantise}; every array of the result is a new one. */
export function dequantise(stored: QuantisedArrays, file: string, room: Room): NamedArrays {
  const arrays: NamedArrays = new Map();
  for (const [name, { shape, data }] of stored) {
    if (name.endsWith(SCALES) && stored.has(name.slice(0, -SCALES.length))) continue;
    const scales = stored.get(name + SCALES)?.data;
    if (scales && scales.length !== shape[shape.length - 1]) {
      throw new InputError(
        `${file}: the scales of ${JSON.stringify(name)} do not fit it; fetch the file again.`,
      );
    }
    arrays.set(name, {
      shape,
      data: scales ? dequantiseOne(data, scales, room) : copyOf(data, room),
    });
  }
  return arrays;
}
