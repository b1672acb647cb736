// Browsers have no Buffer, and btoa and atob are too slow for tens of megabytes.
const ALPHABET = /* @__PURE__ */ new TextEncoder().encode(
  'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/',
);

/** The bytes of `array` as base64, without padding. */
export function toBase64(array: ArrayBufferView): string {
  const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
  const text = new Uint8Array(Math.ceil((bytes.length * 4) / 3));
  for (let from = 0, to = 0; from < bytes.length; from += 3, to += 4) {
    const word = (bytes[from] << 16) | (bytes[from + 1] << 8) | bytes[from + 2];
    text[to] = ALPHABET[word >> 18];
    text[to + 1] = ALPHABET[(word >> 12) & 63];
    text[to + 2] = ALPHABET[(word >> 6) & 63];
    text[to + 3] = ALPHABET[word & 63];
  }
  return new TextDecoder().decode(text);
}

/** The bytes that `toBase64` was given. */
export function fromBase64(text: string): ArrayBuffer {
  const values = new Uint8Array(128);
  ALPHABET.forEach((character, value) => (values[character] = value));
  const bytes = new Uint8Array(Math.floor((text.length * 3) / 4));
  const padded = new Uint8Array(text.length + 3);
  new TextEncoder().encodeInto(text, padded);
  for (let from = 0, to = 0; to < bytes.length; from += 4, to += 3) {
    const word =
      (values[padded[from]] << 18) |
      (values[padded[from + 1]] << 12) |
      (values[padded[from + 2]] << 6) |
      values[padded[from + 3]];
    bytes[to] = word >> 16;
    bytes[to + 1] = word >> 8;
    bytes[to + 2] = word;
  }
  return bytes.buffer;
}
