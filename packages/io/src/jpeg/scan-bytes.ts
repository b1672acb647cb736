// Within a scan, each byte 0xff is followed by a zero, so that it cannot be taken for a marker.
import { viewOf } from '../bytes.js';
import { bitsAt } from './huffman.js';

/** `bitsAt` reads a whole word. */
export const SPARE_BYTES = 4;

/** The bits of a scan without those zeros, up to any marker. They are kept in `bytes`. */
export function unstuffed(scan: Uint8Array, bytes: Uint8Array): DataView {
  bytes.set(scan);
  let length = 0;
  for (let from = 0; from < scan.length;) {
    const end = scan.indexOf(0xff, from) + 1 || scan.length;
    bytes.copyWithin(length, from, end);
    length += end - from;
    if (scan[end] !== 0) break;
    from = end + 1;
  }
  return viewOf(bytes.subarray(0, length + SPARE_BYTES).fill(0, length));
}

/** Collects the bits of a scan. */
export class ScanWriter {
  private length = 0;
  private pending = 0;
  private pendingBits = 0;

  /** @param bytes Room for all that will be written. */
  constructor(private readonly bytes: Uint8Array) {}

  /** Appends a number of `count` bits, which is at most 24. */
  write(value: number, count: number): void {
    const { bytes } = this;
    const pending = (this.pending << count) | value;
    let { length, pendingBits } = this;
    for (pendingBits += count; pendingBits >= 8; pendingBits -= 8) {
      const byte = (pending >>> (pendingBits - 8)) & 0xff;
      bytes[length] = byte;
      bytes[length + 1] = 0;
      length += byte === 0xff ? 2 : 1;
    }
    this.pending = pending & 0xff;
    this.pendingBits = pendingBits;
    this.length = length;
  }

  /** Appends the bits from `start` up to `end`. */
  copy(stream: DataView, start: number, end: number): void {
    for (let at = start; at < end; at += 24) {
      const count = Math.min(end - at, 24);
      this.write(bitsAt(stream, at) >>> (32 - count), count);
    }
  }

  /** The scan, with its last byte filled up with ones. */
  finish(): Uint8Array {
    this.write(0x7f, 7);
    return this.bytes.subarray(0, this.length);
  }
}
