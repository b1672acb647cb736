/**
 * A function that gives the index after the run of equal values that holds `start`. It compares
 * sixteen bytes at a time, so crossing the flat regions of a label map costs little.
 */
export function runEnds(values: Uint8Array | Uint16Array | Int32Array): (start: number) => number {
  const words = new DataView(values.buffer, values.byteOffset, values.byteLength);
  const size = values.BYTES_PER_ELEMENT;
  const repeat = size === 1 ? 0x01010101 : size === 2 ? 0x00010001 : 1;
  return (start) => {
    const value = values[start];
    let end = skipWords(words, start * size, Math.imul(value, repeat)) / size;
    while (end < values.length && values[end] === value) end++;
    return end;
  };
}

function skipWords(words: DataView, at: number, word: number): number {
  for (const last = words.byteLength - 16; at <= last; at += 16) {
    const first = (words.getInt32(at, true) ^ word) | (words.getInt32(at + 4, true) ^ word);
    const second = (words.getInt32(at + 8, true) ^ word) | (words.getInt32(at + 12, true) ^ word);
    if (first | second) break;
  }
  return at;
}
