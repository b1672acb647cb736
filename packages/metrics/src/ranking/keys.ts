/** Sorts after the key of every score. */
export const END_KEY = 0x7fffffff;

const INFINITE_KEY = 0x7f800000;

/** An integer that rises as the float32 with these bits falls. Both zeros give 0. */
export function keyOfBits(bits: number): number {
  const sign = bits >> 31;
  return (sign - ((bits & 0x7fffffff) ^ sign)) | 0;
}

/** The score that has this key. */
export function scoreOfKey(key: number): number {
  const [magnitude] = new Float32Array(Int32Array.of(Math.min(Math.abs(key), INFINITE_KEY)).buffer);
  return key > 0 ? -magnitude : magnitude;
}

/** How many different values the sorted `keys` have. */
export function countDistinct(keys: Int32Array): number {
  let count = Math.min(keys.length, 1);
  for (let at = 1; at < keys.length; at++) count += Number(keys[at] !== keys[at - 1]);
  return count;
}

/** Below this many keys, clearing the radix tables costs more than comparing. */
const FEW_KEYS = 512;

// The loops spell their constants out: a bundler turns named ones into variables, read each time.

/** How many keys have each value of their low 11, middle 11 and high 10 bits. */
function countDigits(keys: Int32Array): Int32Array[] {
  const counts = new Int32Array(3 * 2048);
  for (let at = 0, length = keys.length; at < length; at++) {
    const key = keys[at];
    counts[key & 2047]++;
    counts[2048 + ((key >> 11) & 2047)]++;
    counts[4096 + ((key >> 22) & 2047)]++;
  }
  return [0, 2048, 4096].map((start) => counts.subarray(start, start + 2048));
}

/** A stable sort by the digit at `shift`. The high digit is signed: its upper half comes first. */
function distribute(from: Int32Array, to: Int32Array, counts: Int32Array, shift: number): void {
  const next = new Int32Array(2048);
  for (let rank = 0, start = 0; rank < 2048; rank++) {
    const digit = shift === 22 ? rank ^ 1024 : rank;
    next[digit] = start;
    start += counts[digit];
  }
  for (let at = 0, length = from.length; at < length; at++) {
    const key = from[at];
    to[next[(key >> shift) & 2047]++] = key;
  }
}

/** The keys of pixels that wait to be sorted. It grows on demand, so small inputs stay cheap. */
export class KeyBuffer {
  keys = new Int32Array(0);
  length = 0;

  /** Makes room for `count` more keys. */
  reserve(count: number): void {
    const needed = this.length + count;
    if (needed <= this.keys.length) return;
    const held = this.held();
    this.keys = new Int32Array(2 ** Math.ceil(Math.log2(needed)));
    this.keys.set(held);
  }

  held(): Int32Array {
    return this.keys.subarray(0, this.length);
  }

  append(keys: Int32Array): void {
    this.reserve(keys.length);
    this.keys.set(keys, this.length);
    this.length += keys.length;
  }

  /** Adds the keys of the float32 values in a range of `bits`, for which room was reserved. */
  appendBits(bits: Int32Array, start: number, end: number): void {
    const { keys } = this;
    const shift = this.length - start;
    this.length += end - start;
    for (let at = start; at < end; at++) keys[(at + shift) | 0] = keyOfBits(bits[at]);
  }

  /** Sorts by radix, in three passes, and trades storage with the empty buffer `spare`. */
  sort(spare: KeyBuffer): void {
    const held = this.held();
    if (held.length < FEW_KEYS) {
      held.sort();
      return;
    }
    spare.reserve(held.length);
    const other = spare.keys.subarray(0, held.length);
    const [low, middle, high] = countDigits(held);
    distribute(held, other, low, 0);
    distribute(other, held, middle, 11);
    distribute(held, other, high, 22);
    [this.keys, spare.keys] = [spare.keys, this.keys];
  }
}
