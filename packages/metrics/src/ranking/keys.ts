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

const DIGIT_BITS = 11;
const DIGITS = 1 << DIGIT_BITS;
const SIGN_BIT = 1 << 31;

/** Below this many keys, clearing the radix tables costs more than comparing. */
const FEW_KEYS = 512;

function digitOf(key: number, shift: number): number {
  return ((key ^ SIGN_BIT) >>> shift) & (DIGITS - 1);
}

function countDigits(keys: Int32Array): Int32Array[] {
  const [low, middle, high] = [0, 1, 2].map(() => new Int32Array(DIGITS));
  for (let at = 0; at < keys.length; at++) {
    const key = keys[at];
    low[digitOf(key, 0)]++;
    middle[digitOf(key, DIGIT_BITS)]++;
    high[digitOf(key, 2 * DIGIT_BITS)]++;
  }
  return [low, middle, high];
}

function distribute(from: Int32Array, to: Int32Array, counts: Int32Array, shift: number): void {
  const next = new Int32Array(DIGITS);
  for (let digit = 1; digit < DIGITS; digit++) next[digit] = next[digit - 1] + counts[digit - 1];
  for (let at = 0; at < from.length; at++) {
    const key = from[at];
    to[next[digitOf(key, shift)]++] = key;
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
    distribute(other, held, middle, DIGIT_BITS);
    distribute(held, other, high, 2 * DIGIT_BITS);
    [this.keys, spare.keys] = [spare.keys, this.keys];
  }
}
