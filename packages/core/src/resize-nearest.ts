// The inner loops of nearest-neighbour resizing.
import type { ChannelData } from './resize.js';

/** Draws the source row at `from` to `to`, where the source row at `above` was drawn a row higher. */
export type RowDrawer = (from: number, to: number, above: number | undefined) => void;

/** Source bytes that are compared at once. */
const BLOCK = 8;
/** With more source bytes than this for each pixel drawn, comparing them saves nothing. */
const MOST_BYTES_PER_PIXEL = 4;

/** The first block from `block` on in which the rows at bytes `a` and `b` differ, or `count`. */
function nextChange(bytes: DataView, a: number, b: number, block: number, count: number): number {
  for (; block < count; block++) {
    const atA = (a + (block << 3)) | 0;
    const atB = (b + (block << 3)) | 0;
    if (bytes.getInt32(atA, true) !== bytes.getInt32(atB, true)) break;
    if (bytes.getInt32((atA + 4) | 0, true) !== bytes.getInt32((atB + 4) | 0, true)) break;
  }
  return block;
}

function gather(
  source: ChannelData,
  from: number,
  columns: Int32Array,
  target: ChannelData,
  to: number,
  start: number,
  end: number,
): void {
  for (let x = start; x < end; x++) target[(to + x) | 0] = source[(from + columns[x]) | 0];
}

/**
 * Prepares the drawing of `columns`, which rise or fall steadily. A row of labels is nearly the row
 * above, so that row is copied, and pixels are looked up only where the source has changed.
 */
export function rowDrawer(
  source: ChannelData,
  columns: Int32Array,
  target: ChannelData,
  targetWidth: number,
): RowDrawer {
  const { length } = columns;
  const size = source.BYTES_PER_ELEMENT;
  const isFlipped = columns[0] > columns[length - 1];
  const left = Math.min(columns[0], columns[length - 1]);
  const span = size * (Math.abs(columns[length - 1] - columns[0]) + 1);
  const blocks = span <= MOST_BYTES_PER_PIXEL * length ? Math.floor(span / BLOCK) : 0;
  // How many pixels come from before each block. What follows the last block is always drawn.
  const before = new Int32Array(blocks + 2).fill(length);
  for (let block = 0, count = 0; block <= blocks; block++) {
    const column = left + (block * BLOCK) / size;
    while (count < length && columns[isFlipped ? length - 1 - count : count] < column) count++;
    before[block] = count;
  }
  const bytes = new DataView(source.buffer, source.byteOffset, source.byteLength);
  return (from, to, above) => {
    if (above === undefined) return gather(source, from, columns, target, to, 0, length);
    target.copyWithin(to, to - targetWidth, to - targetWidth + length);
    if (from === above) return;
    for (let block = 0; block <= blocks; block++) {
      block = nextChange(bytes, size * (from + left), size * (above + left), block, blocks);
      const start = isFlipped ? length - before[block + 1] : before[block];
      gather(source, from, columns, target, to, start, start + before[block + 1] - before[block]);
    }
  };
}
