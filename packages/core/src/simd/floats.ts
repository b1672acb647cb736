/** The bits of the highest float32 that is at most `value`. The same floats are above both. */
export function bitsAtMost(value: number): number {
  const rounded = Float32Array.of(value);
  const [bits] = new Int32Array(rounded.buffer);
  return rounded[0] > value ? bits + (bits < 0 ? 1 : -1) : bits;
}
