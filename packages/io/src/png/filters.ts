// PNG stores each byte as its difference from a prediction. In a label map nearly every difference
// is 0, so these kernels take sixteen bytes at once, and single ones only at the edges of regions.
import { simd } from '@oodseg/core';

const { allocate, heap, i32, i8x16, local, loop, upload, v128, when } = simd;
type Int = simd.Int;

/** The lengths of a row, of a pixel and of one of its numbers. */
export interface RowFormat {
  readonly rowBytes: number;
  readonly pixelBytes: number;
  readonly sampleBytes: number;
}

/** The addresses of sixteen bytes, of those above them, and of their differences. */
interface Block {
  readonly here: Int;
  readonly above: Int;
  readonly differences: Int;
  readonly pixelBytes: Int;
  /** The shuffle that continues a block with its last pixel. */
  readonly repeat: simd.Vector;
}

const BAND_BYTES = 1 << 16;
/** Zeros lie left of each row. */
const MARGIN = 16;

/** A kernel that restores `row`, and stores it at `to` shuffled by the first of `shuffles`. */
function unfilterer(restore: (block: Block) => void): (...values: number[]) => void {
  return simd.kernel((to, row, rowAbove, from, length, pixelBytes, shuffles) => {
    const [order, repeat] = [local(v128.load(shuffles)), local(v128.load(shuffles, 16))];
    loop(0, length, 16, (at) => {
      const [here, above, differences] = [row, rowAbove, from].map((start) =>
        local(i32.add(start, at)),
      );
      restore({ here, above, differences, pixelBytes, repeat });
      v128.store(i32.add(to, at), i8x16.swizzle(v128.load(here), order));
    });
  });
}

function byteByByte(
  { here, above, differences, pixelBytes }: Block,
  predict: (left: Int, above: Int, corner: Int) => Int,
): void {
  loop(0, 16, 1, (at) => {
    const byte = (start: Int, back: Int): Int =>
      local(i32.load8U(i32.sub(i32.add(start, at), back)));
    const prediction = predict(byte(here, pixelBytes), byte(above, 0), byte(above, pixelBytes));
    i32.store8(i32.add(here, at), i32.add(prediction, byte(differences, 0)));
  });
}

function paethPrediction(left: Int, above: Int, corner: Int): Int {
  const distance = (a: Int, b: Int): Int =>
    local(i32.select(i32.sub(b, a), i32.sub(a, b), i32.lt(a, b)));
  const [fromLeft, fromAbove] = [distance(above, corner), distance(left, corner)];
  const fromCorner = distance(i32.add(left, above), i32.add(corner, corner));
  const isLeft = i32.and(i32.le(fromLeft, fromAbove), i32.le(fromLeft, fromCorner));
  return i32.select(left, i32.select(above, corner, i32.le(fromAbove, fromCorner)), isLeft);
}

const before = (address: Int): simd.Vector => v128.load(i32.sub(address, 16));

/** By filter type: none, sub, up, average and Paeth. */
const UNFILTERS = [
  unfilterer(({ here, differences }) => v128.store(here, v128.load(differences))),
  unfilterer((block) =>
    when(
      v128.anyTrue(v128.load(block.differences)),
      () => byteByByte(block, (left) => left),
      () => v128.store(block.here, i8x16.swizzle(before(block.here), block.repeat)),
    ),
  ),
  unfilterer(({ here, above, differences }) =>
    v128.store(here, i8x16.add(v128.load(above), v128.load(differences))),
  ),
  unfilterer((block) => byteByByte(block, (left, above) => i32.shrU(i32.add(left, above), 1))),
  unfilterer((block) => {
    // Once a whole pixel agrees with the row above, the prediction is that row until a difference.
    const { here, above, differences, repeat } = block;
    const disagreement = i8x16.swizzle(i8x16.sub(before(here), before(above)), repeat);
    when(
      v128.anyTrue(v128.or(disagreement, v128.load(differences))),
      () => byteByByte(block, paethPrediction),
      () => v128.store(here, v128.load(above)),
    );
  }),
];
const UP = 2;

/** The shuffle between PNG's byte order and the machine's. */
function byteOrder(sampleBytes: number): number[] {
  return Array.from({ length: 16 }, (_, lane) => lane ^ (sampleBytes - 1));
}

/** The addresses of two rows of zeros, each with a margin. */
function blankRows(rowBytes: number): number[] {
  return [0, 1].map(() => {
    const start = allocate(MARGIN + rowBytes);
    heap().fill(0, start, start + MARGIN + rowBytes);
    return start + MARGIN;
  });
}

/**
 * Undoes the filters of rows that each start with a filter type, and gives numbers the machine's byte
 * order. The result takes their place, since fresh memory costs more than all the arithmetic.
 */
export function unfilter(
  rows: Uint8Array,
  { rowBytes, pixelBytes, sampleBytes }: RowFormat,
): Uint8Array {
  const [count, bandRows] = [rows.length / (rowBytes + 1), Math.ceil(BAND_BYTES / rowBytes)];
  const repeat = Array.from({ length: 16 }, (_, lane) => 16 - pixelBytes + (lane % pixelBytes));
  simd.withScratch(() => {
    const shuffles = upload(Uint8Array.of(...byteOrder(sampleBytes), ...repeat));
    const [lines, plain] = [blankRows(rowBytes), allocate(bandRows * rowBytes)];
    const filtered = allocate(bandRows * (rowBytes + 1));
    const scratch = heap();
    for (let top = 0; top < count; top += bandRows) {
      const end = Math.min(top + bandRows, count);
      scratch.set(rows.subarray(top * (rowBytes + 1), end * (rowBytes + 1)), filtered);
      for (
        let y = top, from = filtered, to = plain;
        y < end;
        y++, from += rowBytes + 1, to += rowBytes
      ) {
        const type = scratch[from];
        if (type >= UNFILTERS.length) throw new Error(`unknown row filter ${type}`);
        UNFILTERS[type](to, lines[y & 1], lines[~y & 1], from + 1, rowBytes, pixelBytes, shuffles);
      }
      rows.set(scratch.subarray(plain, plain + (end - top) * rowBytes), top * rowBytes);
    }
  });
  return rows.subarray(0, count * rowBytes);
}

const subtractRows = simd.kernel((to, row, above, length, shuffle) => {
  const order = local(v128.load(shuffle));
  loop(0, length, 16, (at) => {
    const differences = i8x16.sub(v128.load(i32.add(row, at)), v128.load(i32.add(above, at)));
    v128.store(i32.add(to, at), i8x16.swizzle(differences, order));
  });
});

/** Stores each row of `width` samples as its difference from the row above, in PNG's byte order. */
export function filterRows(samples: Uint8Array | Uint16Array, width: number): Uint8Array {
  const [plain, rowBytes] = [simd.bytesOf(samples), width * samples.BYTES_PER_ELEMENT];
  const filtered = new Uint8Array((samples.length / width) * (rowBytes + 1));
  simd.withScratch(() => {
    const order = upload(Uint8Array.from(byteOrder(samples.BYTES_PER_ELEMENT)));
    const [lines, start] = [blankRows(rowBytes), allocate(rowBytes + 1)];
    const [scratch, result] = [heap(), heap().subarray(start, start + rowBytes + 1)];
    result[0] = UP;
    for (let y = 0; y * rowBytes < plain.length; y++) {
      scratch.set(plain.subarray(y * rowBytes, (y + 1) * rowBytes), lines[y & 1]);
      subtractRows(start + 1, lines[y & 1], lines[~y & 1], rowBytes, order);
      filtered.set(result, y * result.length);
    }
  });
  return filtered;
}
