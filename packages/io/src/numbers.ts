import { viewOf } from './bytes.js';

/** Numbers in row-major order. */
export interface ShapedArray {
  shape: number[];
  data: Float32Array;
}

/** How one number is stored in a file. */
export interface NumberType {
  readonly bytes: number;
  read(view: DataView, at: number, littleEndian: boolean): number;
}

function fromHalf(bits: number): number {
  const [exponent, fraction] = [(bits >> 10) & 31, bits & 1023];
  const special = fraction ? NaN : Infinity;
  const finite = (exponent ? fraction + 1024 : 2 * fraction) * 2 ** (exponent - 25);
  return (bits >> 15 ? -1 : 1) * (exponent === 31 ? special : finite);
}

let halves: Float32Array | undefined;
const scratch = new DataView(new ArrayBuffer(4));

/** The 80-bit float of x86, which NumPy's `longdouble` pads to 16 bytes. */
function readExtended(view: DataView, at: number, little: boolean): number {
  const top = view.getUint16(at + (little ? 8 : 6), little);
  const fraction = Number(view.getBigUint64(at + (little ? 0 : 8), little)) / 2 ** 63;
  const exponent = top & 0x7fff;
  if (exponent === 0x7fff && fraction !== 1) return NaN;
  return (top >> 15 ? -fraction : fraction) * 2 ** (exponent - 16383);
}

/** Number types by their NumPy codes, and `bf2` for bfloat16. */
export const NUMBER_TYPES = {
  f2: {
    bytes: 2,
    read(view, at, little) {
      halves ??= Float32Array.from({ length: 2 ** 16 }, (_, bits) => fromHalf(bits));
      return halves[view.getUint16(at, little)];
    },
  },
  bf2: {
    bytes: 2,
    read(view, at, little) {
      scratch.setInt32(0, view.getUint16(at, little) << 16);
      return scratch.getFloat32(0);
    },
  },
  f4: { bytes: 4, read: (view, at, little) => view.getFloat32(at, little) },
  f8: { bytes: 8, read: (view, at, little) => view.getFloat64(at, little) },
  f16: { bytes: 16, read: readExtended },
  b1: { bytes: 1, read: (view, at) => view.getUint8(at) },
  u1: { bytes: 1, read: (view, at) => view.getUint8(at) },
  i1: { bytes: 1, read: (view, at) => view.getInt8(at) },
  u2: { bytes: 2, read: (view, at, little) => view.getUint16(at, little) },
  i2: { bytes: 2, read: (view, at, little) => view.getInt16(at, little) },
  u4: { bytes: 4, read: (view, at, little) => view.getUint32(at, little) },
  i4: { bytes: 4, read: (view, at, little) => view.getInt32(at, little) },
  u8: { bytes: 8, read: (view, at, little) => Number(view.getBigUint64(at, little)) },
  i8: { bytes: 8, read: (view, at, little) => Number(view.getBigInt64(at, little)) },
} satisfies Record<string, NumberType>;

/** Stored numbers as float32. Little-endian float32 that is aligned is viewed, not copied. */
export function toFloat32(bytes: Uint8Array, type: NumberType, littleEndian = true): Float32Array {
  const count = bytes.length / type.bytes;
  if (type === NUMBER_TYPES.f4 && littleEndian) {
    const aligned = bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes);
    return new Float32Array(aligned.buffer, aligned.byteOffset, count);
  }
  if (type === NUMBER_TYPES.i1) {
    return new Float32Array(new Int8Array(bytes.buffer, bytes.byteOffset, count));
  }
  const view = viewOf(bytes);
  const values = new Float32Array(count);
  for (let at = 0; at < count; at++) values[at] = type.read(view, at * type.bytes, littleEndian);
  return values;
}

const PAIRS_SAMPLED = 4096;
const NOTABLE_SHARE = 0.01;

/** Whether float32 ties many neighbours that differ as stored, going by a sample of them. */
export function losesOrder(bytes: Uint8Array, type: NumberType, littleEndian: boolean): boolean {
  const view = viewOf(bytes);
  const stride = Math.ceil(bytes.length / type.bytes / PAIRS_SAMPLED) * type.bytes;
  let [pairs, tied] = [0, 0];
  for (let at = type.bytes; at < bytes.length; at += stride, pairs++) {
    const before = type.read(view, at - type.bytes, littleEndian);
    const value = type.read(view, at, littleEndian);
    if (before !== value && Math.fround(before) === Math.fround(value)) tied++;
  }
  return tied > NOTABLE_SHARE * pairs;
}

/** NumPy's own limit. */
const MAX_AXES = 64;

/** Whether something read from a file can be the shape of an array. */
export function isShape(value: unknown): value is number[] {
  return (
    Array.isArray(value) &&
    value.length <= MAX_AXES &&
    value.every((length) => Number.isSafeInteger(length) && length >= 0)
  );
}

/** How many values an array of this shape holds. */
export function elementCount(shape: readonly number[]): number {
  return shape.reduce((count, length) => count * length, 1);
}

/** Guards the encoders against writing a file that no one could read. */
export function checkShape(data: ArrayLike<number>, shape: readonly number[]): void {
  if (data.length === elementCount(shape)) return;
  throw new RangeError(`Shape [${shape.join(', ')}] cannot hold ${data.length} values.`);
}
