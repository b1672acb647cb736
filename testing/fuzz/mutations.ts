// Damage that keeps enough of a format's structure to get past its first check.
import { deflateSync, inflateSync } from 'node:zlib';
import type { Random } from '@oodseg/core';
import { joinChunks, splitChunks } from '@oodseg/io';

/** Gives a damaged copy of a file. */
export type Mutation = (bytes: Buffer, random: Random) => Uint8Array | string;

const NUMBERS = [0, 1, -1, 2, 3, 0.5, 254, 255, 256, 1024, 2048, 16384, 65535, 999_999, -999_999];
const HUGE = [2 ** 31 - 1, 2 ** 31, 2 ** 32, 2 ** 53 - 1, 1e18, 1e308, -1e308, 5e-324];
const WORDS = ['', '__proto__', 'constructor', '../up', '/nowhere', 'a\nb', 'a\0b', '\ud800', 'é'];

/** Of one repetition. */
const MOST_BYTES = 1e6;

const anyNumber = (random: Random): number => random.pick(random.chance(0.7) ? NUMBERS : HUGE);

/** Mostly a few, and now and then enough to overflow a stack. */
const repeats = (random: Random): number =>
  random.chance(0.1) ? 150_000 : random.pick([2, 70, 300]);

/** Flips, overwrites, cuts, drops or repeats some bytes. */
export function mutateBytes(original: Uint8Array, random: Random): Buffer {
  const bytes = Buffer.from(original);
  const at = random.integer(Math.min(bytes.length, random.pick([32, 256, Infinity])) || 1);
  const end = Math.min(at + 1 + random.integer(8), bytes.length);
  return random.pick([
    () => bytes.fill(bytes[at] ^ (1 << random.integer(8)), at, Math.min(at + 1, end)),
    () => bytes.fill(random.pick([0, 1, 0x7f, 0x80, 0xff]), at, end),
    () => bytes.subarray(0, random.integer(bytes.length + 1)),
    () => Buffer.concat([bytes.subarray(0, at), bytes.subarray(end)]),
    () => Buffer.concat([bytes.subarray(0, end), bytes.subarray(at)]),
  ])();
}

/** Replaces, drops or repeats a stretch of a text's tokens. */
export function mutateText(text: Buffer | string, random: Random): string {
  const tokens = text.toString().match(/<\/?\w+>|\d+|\w+|[^]/g) ?? [''];
  const at = random.integer(tokens.length);
  const stretch = tokens.slice(at, at + 1 + random.integer(4)).join('');
  const replacement = random.pick([
    () => String(anyNumber(random)),
    () => random.pick(WORDS),
    () => random.pick(tokens),
    () => stretch.repeat(Math.min(repeats(random), MOST_BYTES / (stretch.length + 1))) + tokens[at],
  ])();
  const numbers = [...tokens.keys()].filter((token) => /^\d/.test(tokens[token]));
  if (numbers.length > 0 && random.chance(0.3)) {
    return tokens.with(random.pick(numbers), String(anyNumber(random))).join('');
  }
  return tokens.with(at, replacement).join('');
}

function anyValue(random: Random): unknown {
  return random.pick([null, true, [], {}, [[]], anyNumber(random), random.pick(WORDS)]);
}

/** `value` with one change somewhere inside. `words` are strings that mean something in it. */
export function mutateValue(
  value: unknown,
  random: Random,
  words: readonly string[] = [],
): unknown {
  if (random.chance(0.05)) return anyValue(random);
  if (typeof value === 'number') return random.chance(0.2) ? value + 1 : anyNumber(random);
  if (typeof value === 'string') {
    return random.chance(0.6) ? random.pick([...WORDS, ...words]) : mutateText(value, random);
  }
  if (typeof value !== 'object' || value === null) return anyValue(random);
  const entries = Object.entries(value);
  if (entries.length === 0) return anyValue(random);
  const at = random.integer(entries.length);
  const [key, part] = entries[at];
  const changed = (): unknown => mutateValue(part, random, words);
  const edits: (() => [string, unknown][])[] = [
    () => entries.toSpliced(at, 1),
    () => entries.with(at, [random.pick([...WORDS, ...words]), part]),
    () => entries.map(([name, one]) => [name, typeof one === 'number' ? anyNumber(random) : one]),
    () => {
      const copied = random.pick([part, anyValue(random), changed()]);
      const count = Math.min(repeats(random), MOST_BYTES / JSON.stringify(copied).length);
      return entries.concat(Array.from({ length: count }, (_, copy) => [key + copy, copied]));
    },
  ];
  const edited = random.chance(0.25) ? random.pick(edits)() : entries.with(at, [key, changed()]);
  return Array.isArray(value) ? edited.map(([, one]) => one) : Object.fromEntries(edited);
}

/** For a JSON file in which `words` mean something. */
export function jsonMutation(words: readonly string[] = []) {
  return (text: Buffer | string, random: Random): string => {
    let json = text.toString();
    do json = JSON.stringify(mutateValue(JSON.parse(json), random, words));
    while (json.length < MOST_BYTES / 10 && random.chance(0.3));
    return json;
  };
}

/** Changes the header of a version 1 file, and writes it as version 2, which allows any length. */
export const mutateNpy: Mutation = (bytes, random) => {
  const end = 10 + bytes.readUInt16LE(8);
  const type = random.pick(['<f4', '>f4', '<f2', '>f8', '<f16', '|u1', '|i1', '<i8', '|O', '<U9']);
  const fields = bytes
    .toString('latin1', 10, end)
    .trim()
    .replace('<f4', type)
    .replace('False', random.pick(['False', 'True']))
    .replace('(', `(${'1,'.repeat(random.pick([0, 0, 0, 2, 20_000]))}`);
  const header = Buffer.from(random.chance(0.7) ? mutateText(fields, random) : fields);
  const start = Buffer.concat([bytes.subarray(0, 6), Buffer.of(2, 0, 0, 0, 0, 0)]);
  start.writeUInt32LE(header.length, 8);
  return Buffer.concat([start, header, bytes.subarray(end), Buffer.alloc(random.pick([0, 4096]))]);
};

/** Changes the header, or the JSON of a packed model's spec in it. */
export function safetensorsMutation(words: readonly string[] = []): Mutation {
  const mutateJson = jsonMutation([...words, 'F16', 'BF16', 'F64', 'I8', 'BOOL', 'hubBackbone']);
  return (bytes, random) => {
    const end = 8 + bytes.readUInt32LE(0);
    const parsed = JSON.parse(bytes.toString('utf8', 8, end)) as {
      __metadata__?: { spec?: string };
    };
    const metadata = parsed.__metadata__;
    const inSpec = metadata?.spec !== undefined && random.chance(0.5);
    if (inSpec) metadata.spec = mutateJson(String(metadata.spec), random);
    const text = JSON.stringify(parsed);
    const header = Buffer.from(inSpec ? text : mutateJson(text, random));
    const length = Buffer.alloc(8);
    length.writeUInt32LE(header.length);
    return Buffer.concat([length, header, bytes.subarray(end)]);
  };
}

function mutateChunk(type: string, data: Buffer, random: Random): Uint8Array {
  if (type === 'IDAT') return deflateSync(mutateBytes(inflateSync(data), random));
  if (type !== 'IHDR') return Buffer.from(mutateText(data, random));
  for (const side of [0, 4])
    if (random.chance(0.4)) data.writeUInt32BE(anyNumber(random) >>> 0, side);
  // The depth, the colour type and the interlacing.
  for (const at of [8, 9, 12])
    if (random.chance(0.3)) data[at] = random.pick([0, 1, 2, 3, 4, 6, 8, 16]);
  return data;
}

/** Changes what one chunk holds, under its compression and checksum. */
export const mutatePng: Mutation = (bytes, random) => {
  const chunks = splitChunks(bytes);
  const at = random.integer(chunks.length);
  const { type, data } = chunks[at];
  if (random.chance(0.1)) return joinChunks(chunks.toSpliced(at, 1));
  return joinChunks(chunks.with(at, { type, data: mutateChunk(type, Buffer.from(data), random) }));
};
