import { concatBytes, viewOf } from '../bytes.js';

/** The first bytes of every PNG file. */
export const PNG_SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);

/** One block of a PNG file, without its length and checksum. */
export interface Chunk {
  readonly type: string;
  readonly data: Uint8Array;
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = CRC_TABLE[(crc ^ bytes[at]) & 255] ^ (crc >>> 8);
  return ~crc;
}

/** The chunks of a PNG file, up to the end marker or the last whole one. */
export function splitChunks(file: Uint8Array): Chunk[] {
  const view = viewOf(file);
  const chunks: Chunk[] = [];
  for (let at = PNG_SIGNATURE.length; at + 8 <= file.length;) {
    const end = at + 8 + view.getUint32(at);
    const type = String.fromCharCode(...file.subarray(at + 4, at + 8));
    if (end > file.length || type === 'IEND') break;
    chunks.push({ type, data: file.subarray(at + 8, end) });
    at = end + 4;
  }
  return chunks;
}

function packChunk({ type, data }: Chunk): Uint8Array {
  const packed = new Uint8Array(data.length + 12);
  packed.set(new TextEncoder().encode(type), 4);
  packed.set(data, 8);
  const view = viewOf(packed);
  view.setUint32(0, data.length);
  view.setInt32(packed.length - 4, crc32(packed.subarray(4, -4)));
  return packed;
}

/** A PNG file of these chunks. */
export function joinChunks(chunks: readonly Chunk[]): Uint8Array {
  const end = { type: 'IEND', data: new Uint8Array() };
  return concatBytes([PNG_SIGNATURE, ...[...chunks, end].map(packChunk)]);
}
