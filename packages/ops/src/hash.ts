/** The finaliser of MurmurHash3: every input bit affects every output bit. */
function fmix32(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/** The 32 random bits at `index` of the stream that `key` names. */
export function randomBits(key: number, index: number): number {
  return fmix32((key + Math.imul(index, 0x9e3779b9)) | 0);
}

/** A stream's key, from text. */
export function keyOfText(text: string): number {
  let key = 0;
  for (let at = 0; at < text.length; at++) key = randomBits(key, text.charCodeAt(at));
  return key;
}

/** `count` numbers in [0, 1): bit for bit those of the uniform noise kernel. */
export function uniformValues(count: number, seed: number): Float32Array {
  const key = fmix32(seed);
  const values = new Float32Array(count);
  for (let index = 0; index < count; index++) {
    values[index] = (randomBits(key, index) >>> 8) / 2 ** 24;
  }
  return values;
}
