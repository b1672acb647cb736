import { checkArrayType, InputError } from '@oodseg/core';
import { bytesOf, concatBytes, viewOf } from './bytes.js';
import { checkNumberLimit } from './limits.js';
import { checkShape, elementCount, isShape, NUMBER_TYPES, toFloat32 } from './numbers.js';
import type { NumberType, ShapedArray } from './numbers.js';
import { readBytes } from './platform.js';

/** Tensors by name. */
export type NamedArrays = Map<string, ShapedArray>;

/** The contents of a safetensors file. */
export interface Safetensors {
  tensors: NamedArrays;
  metadata: Record<string, string>;
}

interface Decoded<Data> {
  tensors: Map<string, { shape: number[]; data: Data }>;
  metadata: Record<string, string>;
}

interface Entry {
  dtype: string;
  shape: number[];
  data_offsets: number[];
}

/** The format's own limit. */
const MAX_HEADER_BYTES = 100e6;
const { f2, bf2, f4, f8, b1, u1, i1, u2, i2, u4, i4, u8, i8 } = NUMBER_TYPES;
const DTYPES = new Map<string, NumberType>([
  ...Object.entries({ F16: f2, BF16: bf2, F32: f4, F64: f8, BOOL: b1 }),
  ...Object.entries({ U8: u1, I8: i1, U16: u2, I16: i2, U32: u4, I32: i4, U64: u8, I64: i8 }),
]);

function isMetadata(value: unknown): value is Record<string, string> {
  return (
    typeof value === 'object' &&
    value !== null &&
    Object.values(value).every((text) => typeof text === 'string')
  );
}

function isEntry(value: unknown): value is Entry {
  const { dtype, shape, data_offsets } = Object(value) as Record<string, unknown>;
  return typeof dtype === 'string' && isShape(shape) && isShape(data_offsets);
}

function splitFile(bytes: Uint8Array, name: string): [Record<string, unknown>, Uint8Array] {
  try {
    const length = Number(viewOf(bytes).getBigUint64(0, true));
    if (length > Math.min(MAX_HEADER_BYTES, bytes.length - 8)) throw new RangeError('long header');
    if (bytes[8] !== '{'.charCodeAt(0)) throw new SyntaxError('the header is not an object');
    const header = new TextDecoder().decode(bytes.subarray(8, 8 + length));
    return [JSON.parse(header) as Record<string, unknown>, bytes.subarray(8 + length)];
  } catch (cause) {
    const remedy = 'fetch it again, or convert it with safetensors.torch.save_file';
    throw new InputError(`${name} is not a whole safetensors file: ${remedy}.`, { cause });
  }
}

function decodeAs<Data>(
  bytes: Uint8Array,
  name: string,
  convert: (stored: Uint8Array, type: NumberType) => Data,
): Decoded<Data> {
  const [{ __metadata__, ...entries }, body] = splitFile(bytes, name);
  const metadata = __metadata__ ?? {};
  if (!isMetadata(metadata)) {
    throw new InputError(`${name} has metadata that is not text: fetch or save the file again.`);
  }
  const tensors: Decoded<Data>['tensors'] = new Map();
  let [usedBytes, numbers] = [0, 0];
  for (const [key, entry] of Object.entries(entries)) {
    const refuse = (fault: string): InputError =>
      new InputError(`${name}: tensor ${JSON.stringify(key)} ${fault}.`);
    if (!isEntry(entry)) throw refuse('has a damaged description; fetch or save the file again');
    const type = DTYPES.get(entry.dtype);
    if (!type) throw refuse(`has the type ${JSON.stringify(entry.dtype)}; save it as float32`);
    const [start, end] = entry.data_offsets;
    if (end > body.length || end - start !== elementCount(entry.shape) * type.bytes) {
      throw refuse('is cut short or does not fit its shape; fetch or save the file again');
    }
    // Tensors that shared their bytes could unfold a small file into any amount of memory.
    usedBytes += end - start;
    if (usedBytes > body.length) throw refuse('overlaps another; fetch or save the file again');
    checkNumberLimit((numbers += elementCount(entry.shape)), name);
    tensors.set(key, { shape: entry.shape, data: convert(body.subarray(start, end), type) });
  }
  return { tensors, metadata };
}

/**
 * The tensors of a safetensors file, converted to float32. They may share memory with `bytes`.
 * `name` is for error messages.
 */
export function decodeSafetensors(bytes: Uint8Array, name: string): Safetensors {
  return decodeAs(bytes, name, toFloat32);
}

/** As `decodeSafetensors`, but int8 tensors stay so. */
export function decodeKeepingInt8(
  bytes: Uint8Array,
  name: string,
): Decoded<Float32Array | Int8Array> {
  return decodeAs(bytes, name, (stored, type) =>
    type === i1
      ? new Int8Array(stored.buffer, stored.byteOffset, stored.length)
      : toFloat32(stored, type),
  );
}

/** Reads a safetensors file as `decodeSafetensors` does. */
export async function readSafetensors(path: string): Promise<Safetensors> {
  return decodeSafetensors(await readBytes(path), path);
}

/** A safetensors file of float32 and int8 tensors. */
export function encodeSafetensors(
  tensors: ReadonlyMap<string, { shape: number[]; data: Float32Array | Int8Array }>,
  metadata?: Record<string, string>,
): Uint8Array {
  let end = 0;
  const entries = [...tensors].map(([key, { shape, data }]): [string, Entry] => {
    checkArrayType(`tensor ${JSON.stringify(key)}`, data, 'Float32Array', 'Int8Array');
    checkShape(data, shape);
    const dtype = data instanceof Int8Array ? 'I8' : 'F32';
    return [key, { dtype, shape, data_offsets: [end, (end += data.byteLength)] }];
  });
  const json = JSON.stringify({ __metadata__: metadata, ...Object.fromEntries(entries) });
  const text = new TextEncoder().encode(json);
  // Spaces pad the header, so that readers can view the data without copying it.
  const header = new Uint8Array(8 + 8 * Math.ceil(text.length / 8)).fill(' '.charCodeAt(0));
  viewOf(header).setBigUint64(0, BigInt(header.length - 8), true);
  header.set(text, 8);
  return concatBytes([header, ...[...tensors.values()].map(({ data }) => bytesOf(data))]);
}
