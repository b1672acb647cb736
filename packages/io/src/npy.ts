import { checkArrayType, InputError } from '@oodseg/core';
import { bytesOf, concatBytes, startsWith, viewOf } from './bytes.js';
import { checkNumberLimit } from './limits.js';
import {
  checkShape,
  elementCount,
  isShape,
  losesOrder,
  NUMBER_TYPES,
  toFloat32,
} from './numbers.js';
import type { NumberType, ShapedArray } from './numbers.js';
import { readBytes } from './platform.js';

const MAGIC = Uint8Array.of(0x93, ...new TextEncoder().encode('NUMPY'));
const MAX_HEADER_BYTES = 2 ** 16;

/** The numbers of a `.npy` file. */
export interface NpyArray extends ShapedArray {
  /** Set if rounding to float32 made many different numbers equal. */
  losesOrder?: true;
}

/** Reorders values whose first index runs fastest. */
function toRowMajor(values: Float32Array, shape: readonly number[]): Float32Array {
  const ordered = new Float32Array(values.length);
  let next = 0;
  const visit = (axis: number, offset: number, stride: number): void => {
    const length = shape[axis];
    if (axis === shape.length - 1) {
      for (let at = 0; at < length; at++) ordered[next++] = values[offset + at * stride];
    } else {
      for (let at = 0; at < length; at++) visit(axis + 1, offset + at * stride, stride * length);
    }
  };
  if (values.length > 0) visit(0, 0, 1);
  return ordered;
}

/**
 * A NumPy array of any float, integer or boolean type, byte order and memory order, as row-major
 * float32. The result may share memory with `bytes`. `name` is for error messages.
 */
export function decodeNpy(bytes: Uint8Array, name: string): NpyArray {
  const refuse = (fault: string): InputError =>
    new InputError(`${name} ${fault}: write it with numpy.save, from an array of floats.`);
  if (bytes.length < 12 || !startsWith(bytes, MAGIC)) throw refuse('is not a .npy file');
  const view = viewOf(bytes);
  const [headerStart, headerLength] =
    bytes[6] === 1 ? [10, view.getUint16(8, true)] : [12, view.getUint32(8, true)];
  if (headerLength > MAX_HEADER_BYTES) throw refuse('has a damaged header');
  const dataStart = headerStart + headerLength;
  const header = new TextDecoder().decode(bytes.subarray(headerStart, dataStart));

  const lengths = /["']shape["']:\s*\(([\d\sL,]*)\)/.exec(header)?.[1];
  const shape = lengths === undefined ? undefined : (lengths.match(/\d+/g) ?? []).map(Number);
  if (!isShape(shape)) throw refuse('has a damaged header');
  const [, order, code = 'records'] = /["']descr["']:\s*["']([<>|=]?)(\w+)/.exec(header) ?? [];
  if (!Object.hasOwn(NUMBER_TYPES, code))
    throw refuse(`holds no real numbers (its type is ${code})`);
  const type: NumberType = NUMBER_TYPES[code as keyof typeof NUMBER_TYPES];

  const dataEnd = dataStart + elementCount(shape) * type.bytes;
  if (!(dataEnd <= bytes.length)) throw refuse(`is too short for its shape (${shape.join(', ')})`);
  checkNumberLimit(elementCount(shape), name);
  const [stored, littleEndian] = [bytes.subarray(dataStart, dataEnd), order !== '>'];
  const values = toFloat32(stored, type, littleEndian);
  const isColumnMajor = shape.length > 1 && /["']fortran_order["']:\s*True/.test(header);
  const array = { shape, data: isColumnMajor ? toRowMajor(values, shape) : values };
  return losesOrder(stored, type, littleEndian) ? { ...array, losesOrder: true } : array;
}

/** Reads a `.npy` file as `decodeNpy` does. */
export async function readNpy(path: string): Promise<NpyArray> {
  return decodeNpy(await readBytes(path), path);
}

/** A `.npy` file of row-major float32. */
export function encodeNpy(data: Float32Array, shape: readonly number[]): Uint8Array {
  checkArrayType('the data', data, 'Float32Array');
  checkShape(data, shape);
  const tuple = shape.length === 1 ? `${shape[0]},` : shape.join(', ');
  const fields = `{'descr': '<f4', 'fortran_order': False, 'shape': (${tuple}), }`;
  // NumPy starts the data at a multiple of 64 bytes.
  const length = 64 * Math.ceil((fields.length + 11) / 64) - 10;
  const header = new TextEncoder().encode(`${fields.padEnd(length - 1)}\n`);
  return concatBytes([
    MAGIC,
    Uint8Array.of(1, 0, length & 255, length >> 8),
    header,
    bytesOf(data),
  ]);
}
