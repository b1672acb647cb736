// Tables that tell how long the symbols of a scan are. A symbol is a code and then the bits of a
// coefficient; its value has the zeros before that coefficient above the number of those bits.

/** A table has an entry for each prefix of this many bits, and then those of the longer codes. */
const PREFIX_BITS = 10;
const LONGEST_CODE = 16;
/** Advances past the end of any block. */
const END_OF_BLOCK = 128;
/** As many symbols are skipped at once as have their codes within this many bits. */
const LEAP_BITS = 11;

/** Each entry is `advance << 16 | coefficient bits << 8 | all bits`, and 0 where there is no code. */
export type SymbolTable = Int32Array;

function entryOf(length: number, value: number): number {
  const [zeros, bits] = [value >> 4, value & 15];
  const advance = bits === 0 && zeros < 15 ? END_OF_BLOCK : zeros + 1;
  return (advance << 16) | (bits << 8) | (length + bits);
}

/** From the number of codes of each length, and their values. */
function tableOf(counts: Uint8Array, values: Uint8Array): SymbolTable {
  const spare = LONGEST_CODE - PREFIX_BITS;
  const shortCodes = counts.subarray(0, PREFIX_BITS);
  const firstLong = shortCodes.reduce((sum, count, at) => sum + (count << (15 - at)), 0);
  const table = new Int32Array(2 ** PREFIX_BITS + 2 ** LONGEST_CODE - firstLong);
  // Codes count upwards, shortest first. So the long ones begin with ones, and share the table's end.
  for (let length = 1, code = 0, next = 0; length <= LONGEST_CODE; length++) {
    const step = 1 << (LONGEST_CODE - length);
    for (let count = counts[length - 1]; count > 0; count--, code += step) {
      const entry = entryOf(length, values[next++]);
      const start = length > PREFIX_BITS ? table.length - 2 ** LONGEST_CODE + code : code >> spare;
      table.fill(entry, start, start + (length > PREFIX_BITS ? step : step >> spare));
    }
  }
  return table;
}

/** The tables that `segments` define, by their class (16 for AC) plus their number. */
export function symbolTables(segments: readonly Uint8Array[]): Map<number, SymbolTable> {
  const tables = new Map<number, SymbolTable>();
  for (const segment of segments) {
    for (let at = 0; at < segment.length;) {
      const counts = segment.subarray(at + 1, at + 1 + LONGEST_CODE);
      const start = at + 1 + LONGEST_CODE;
      tables.set(segment[at], tableOf(counts, segment.subarray(start)));
      at = counts.reduce((sum, count) => sum + count, start);
    }
  }
  return tables;
}

/** At least 25 bits from bit `at` on, at the top of a word. */
export function bitsAt(stream: DataView, at: number): number {
  return stream.getInt32(at >> 3) << (at & 7);
}

/** The entry of the symbol at the top of `bits`. */
export function symbolOf(table: SymbolTable, bits: number): number {
  // The numbers are spelt out, as a bundler turns named ones into variables that are read each time.
  const entry = table[bits >>> 22] || table[table.length - 65536 + (bits >>> 16)];
  if (entry === 0) throw new Error('unknown code');
  return entry;
}

/** For each prefix, the sum of the entries of the symbols whose codes it holds, up to a block's end. */
export function leapsOf(table: SymbolTable): Int32Array {
  const leaps = new Int32Array(2 ** LEAP_BITS);
  for (let prefix = 0; prefix < leaps.length;) {
    let leap = 0;
    let bitsSeen = 0;
    while ((leap & 255) < LEAP_BITS && leap >> 16 < 64) {
      const entry = table[(prefix << (32 - LEAP_BITS + (leap & 255))) >>> (32 - PREFIX_BITS)];
      const codeEnd = (leap & 255) + (entry & 255) - ((entry >> 8) & 255);
      bitsSeen = entry === 0 ? LEAP_BITS : Math.min(codeEnd, LEAP_BITS);
      if (entry === 0 || codeEnd > LEAP_BITS) break;
      leap += entry;
    }
    // Prefixes that differ only after the last code are alike.
    const spare = (1 << (LEAP_BITS - bitsSeen)) - 1;
    for (const last = prefix | spare; prefix <= last; prefix++) leaps[prefix] = leap || 64 << 16;
  }
  return leaps;
}

/** The bit after a block's 63 AC coefficients, which begin at bit `at`. */
export function skipCoefficients(
  stream: DataView,
  at: number,
  table: SymbolTable,
  leaps: Int32Array,
): number {
  for (let coefficient = 1; coefficient < 64;) {
    const bits = bitsAt(stream, at);
    let entry = leaps[bits >>> 21];
    // A full block has no symbol at its end, so a leap must not reach its last coefficient.
    if (coefficient + ((entry >> 16) & 127) >= 64) entry = symbolOf(table, bits);
    at = (at + (entry & 255)) | 0;
    coefficient = (coefficient + (entry >> 16)) | 0;
  }
  return at;
}
