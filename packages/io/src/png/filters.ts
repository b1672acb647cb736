// PNG stores each byte as its difference from a prediction. In a label map nearly every difference
// is 0, so these loops leap over zeros and work only at the edges of regions.
import { viewOf } from '../bytes.js';

/** The filtered rows and the rows that they stand for. */
interface Planes {
  readonly filtered: Uint8Array;
  readonly words: DataView;
  readonly plain: Uint8Array;
  readonly rowBytes: number;
  readonly pixelBytes: number;
}

/** Restores the row at `plain[start]`, whose differences begin at `filtered[start + shift]`. */
type Unfilter = (planes: Planes, start: number, shift: number) => void;

/** The first index from `at` that is not 0, or `end`. */
function skipZeros({ filtered, words }: Planes, at: number, end: number): number {
  for (; at + 16 <= end; at = (at + 16) | 0) {
    const low = words.getInt32(at, true) | words.getInt32((at + 4) | 0, true);
    if (low | words.getInt32((at + 8) | 0, true) | words.getInt32((at + 12) | 0, true)) break;
  }
  while (at < end && filtered[at] === 0) at++;
  return at;
}

const none: Unfilter = ({ filtered, plain, rowBytes }, start, shift) => {
  plain.set(filtered.subarray(start + shift, start + shift + rowBytes), start);
};

/** Shorter runs are quicker byte by byte than by copying blocks. */
const LONG_RUN = 32;

const sub: Unfilter = (planes, start, shift) => {
  const { filtered, plain, rowBytes, pixelBytes } = planes;
  const end = start + rowBytes;
  let at = start;
  for (; at < start + pixelBytes; at++) plain[at] = filtered[at + shift];
  while (at < end) {
    const runEnd = skipZeros(planes, at + shift, end + shift) - shift;
    if (runEnd - at >= LONG_RUN) {
      for (const from = at - pixelBytes; at < runEnd; at = Math.min(2 * at - from, runEnd)) {
        plain.copyWithin(at, from, Math.min(at, from + runEnd - at));
      }
    }
    for (const stop = Math.min(runEnd + LONG_RUN, end); at < stop; at++) {
      plain[at] = filtered[at + shift] + plain[at - pixelBytes];
    }
  }
};

const up: Unfilter = (planes, start, shift) => {
  const { filtered, plain, rowBytes } = planes;
  const end = start + rowBytes + shift;
  plain.copyWithin(start, start - rowBytes, start);
  for (let at = start + shift; at < end; at = skipZeros(planes, at, end)) {
    for (const stop = Math.min(at + 16, end); at < stop; at++) plain[at - shift] += filtered[at];
  }
};

const average: Unfilter = ({ filtered, plain, rowBytes, pixelBytes }, start, shift) => {
  for (let at = start; at < start + rowBytes; at++) {
    const left = at < start + pixelBytes ? 0 : plain[at - pixelBytes];
    plain[at] = filtered[at + shift] + ((left + plain[at - rowBytes]) >> 1);
  }
};

const paeth: Unfilter = (planes, start, shift) => {
  const { filtered, plain, rowBytes, pixelBytes } = planes;
  const end = start + rowBytes;
  plain.copyWithin(start, start - rowBytes, start);
  let at = start;
  for (; at < start + pixelBytes; at++) plain[at] += filtered[at + shift];
  // Once a whole pixel agrees with the row above, the prediction is that row until a difference.
  for (let agreeing = 0; at < end; at++) {
    if (agreeing >= pixelBytes + 2) {
      at = skipZeros(planes, at + shift, end + shift) - shift;
      if (at === end) break;
    }
    const left = plain[at - pixelBytes];
    const above = plain[at];
    const corner = plain[at - rowBytes - pixelBytes];
    const fromLeft = Math.abs(above - corner);
    const fromAbove = Math.abs(left - corner);
    const fromCorner = Math.abs(left + above - 2 * corner);
    const prediction =
      fromLeft <= fromAbove && fromLeft <= fromCorner
        ? left
        : fromAbove <= fromCorner
          ? above
          : corner;
    const value = (prediction + filtered[at + shift]) & 255;
    plain[at] = value;
    agreeing = value === above ? agreeing + 1 : 0;
  }
};

const UNFILTERS = [none, sub, up, average, paeth];

/**
 * Undoes the filters of rows that each hold a filter type and `rowBytes` bytes. The result takes
 * their place, since fresh memory costs more than all the arithmetic.
 */
export function unfilter(rows: Uint8Array, rowBytes: number, pixelBytes: number): Uint8Array {
  const count = rows.length / (rowBytes + 1);
  const filtered = new Uint8Array(rowBytes);
  const planes = { filtered, words: viewOf(filtered), plain: rows, rowBytes, pixelBytes };
  for (let row = 0; row < count; row++) {
    const from = row * (rowBytes + 1);
    const type = rows[from];
    if (type >= UNFILTERS.length) throw new Error(`unknown row filter ${type}`);
    filtered.set(rows.subarray(from + 1, from + 1 + rowBytes));
    if (row > 0) {
      UNFILTERS[type](planes, row * rowBytes, -row * rowBytes);
    } else {
      const belowZeros = new Uint8Array(2 * rowBytes);
      UNFILTERS[type]({ ...planes, plain: belowZeros }, rowBytes, -rowBytes);
      rows.set(belowZeros.subarray(rowBytes));
    }
  }
  return rows.subarray(0, count * rowBytes);
}

/** Stores each row as its difference from the row above. */
export function filterRows(plain: Uint8Array, rowBytes: number): Uint8Array {
  const rows = plain.length / rowBytes;
  const filtered = new Uint8Array(plain.length + rows);
  filtered.set(plain.subarray(0, rowBytes), 1);
  for (let row = 1; row < rows; row++) {
    const start = row * rowBytes;
    filtered[start + row] = UNFILTERS.indexOf(up);
    for (let at = start; at < start + rowBytes; at++) {
      filtered[at + row + 1] = plain[at] - plain[at - rowBytes];
    }
  }
  return filtered;
}
