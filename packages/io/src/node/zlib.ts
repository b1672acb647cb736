import { constants, deflateSync, inflateSync } from 'node:zlib';
import { plainBytes } from './files.js';

/** Unpacks a zlib stream that should hold `length` bytes; fails as soon as it holds more. */
export async function inflate(packed: Uint8Array, length: number): Promise<Uint8Array> {
  // One chunk that holds everything spares zlib a concatenation.
  const chunkSize = Math.max(length + 1, constants.Z_MIN_CHUNK);
  return plainBytes(inflateSync(packed, { chunkSize, maxOutputLength: length }));
}

/** Packs bytes that come in long runs, as filtered label rows do. */
export async function deflate(bytes: Uint8Array): Promise<Uint8Array> {
  return deflateSync(bytes, { strategy: constants.Z_RLE });
}
