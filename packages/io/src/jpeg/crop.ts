// Cuts a box out of a JPEG without decoding it, as `jpegtran -crop` does. Finding where a block ends
// costs far less than making its pixels, and the decoders that Node has cannot skip any.
import { simd, type Box } from '@oodseg/core';
import { concatBytes, viewOf } from '../bytes.js';
import { MARKER, type BaselineJpeg } from './baseline.js';
import {
  bitsAt,
  leapsOf,
  skipCoefficients,
  symbolOf,
  symbolTables,
  type SymbolTable,
} from './huffman.js';
import { ScanWriter, SPARE_BYTES, unstuffed } from './scan-bytes.js';

/** Y, Cb or Cr. A block's mean (DC) is stored as its difference from that of the one before. */
interface Component {
  readonly dc: SymbolTable;
  readonly ac: SymbolTable;
  readonly leaps: Int32Array;
  readMean: number;
  writtenMean: number;
}

/** Colour is interpolated from this many pixels around. */
const MARGIN = 2;
/** A part that leaves out less of the rows that lead up to it is not worth cutting out. */
const LEAST_SAVING = 0.5;
const SCAN_HEADER_BYTES = 14;
const MOST_MEAN_BYTES = 3;

/** New differences may need codes that the file lacks. In this table, a size is its own 4-bit code. */
const DC_TABLE = [0, 0, 0, 12, ...new Array<number>(12).fill(0), ...new Array(12).keys()];

/** Which DC table (the upper four bits) and which AC table each component uses. */
function tableChoices({ bytes, scanAt }: BaselineJpeg): number[] {
  return [6, 8, 10].map((offset) => bytes[scanAt + offset]);
}

/** The component of each block of a unit. */
function blocksOf(jpeg: BaselineJpeg): Component[] {
  const tables = symbolTables(jpeg.huffmanSegments);
  const [luma, ...chroma] = tableChoices(jpeg).map((choice) => {
    const [dc, ac] = [tables.get(choice >> 4), tables.get(16 + (choice & 15))];
    if (!dc || !ac) throw new Error('no Huffman table');
    return { dc, ac, leaps: leapsOf(ac), readMean: 0, writtenMean: 0 };
  });
  return [...new Array<Component>((jpeg.unit.width * jpeg.unit.height) / 64).fill(luma), ...chroma];
}

/** Reads the mean of the block at bit `at`, and gives the bit after it. */
function readMean(stream: DataView, at: number, component: Component): number {
  const entry = symbolOf(component.dc, bitsAt(stream, at));
  const size = (entry >> 8) & 255;
  const end = at + (entry & 255);
  const bits = (bitsAt(stream, end - size) >>> 16) >> (16 - size);
  // A difference whose first bit is clear is negative.
  const isNegative = (2 * bits - (1 << size)) >> 31;
  component.readMean += bits - (isNegative & ((1 << size) - 1));
  return end;
}

function writeMean(writer: ScanWriter, component: Component): void {
  const difference = component.readMean - component.writtenMean;
  component.writtenMean = component.readMean;
  const size = 32 - Math.clz32(Math.abs(difference));
  writer.write((size << size) | ((difference + (difference >> 31)) & ((1 << size) - 1)), 4 + size);
}

/** The scan of the units that `held` touches, in scratch memory. */
function croppedScan(jpeg: BaselineJpeg, held: Box): Uint8Array {
  const { bytes, scanAt, unit } = jpeg;
  const [scan, blocks] = [bytes.subarray(scanAt + SCAN_HEADER_BYTES, -2), blocksOf(jpeg)];
  const units = Math.ceil(held.width / unit.width) * Math.ceil(held.height / unit.height);
  const readBytes = scan.length + SPARE_BYTES;
  // At worst, every mean grows and every byte needs a zero after it.
  const writtenBytes = 2 * (readBytes + MOST_MEAN_BYTES * blocks.length * units);
  const start = simd.allocate(readBytes + writtenBytes);
  const room = simd.heap().subarray(start, start + readBytes + writtenBytes);
  const [stream, writer] = [unstuffed(scan, room), new ScanWriter(room.subarray(readBytes))];
  for (let y = 0, at = 0; y < held.y + held.height; y += unit.height) {
    for (let x = 0; x < jpeg.width; x += unit.width) {
      const isKept = y >= held.y && x >= held.x && x < held.x + held.width;
      for (const component of blocks) {
        const afterMean = readMean(stream, at, component);
        at = skipCoefficients(stream, afterMean, component.ac, component.leaps);
        if (!isKept) continue;
        writeMean(writer, component);
        writer.copy(stream, afterMean, at);
      }
    }
  }
  return writer.finish();
}

function croppedFile(jpeg: BaselineJpeg, held: Box): Uint8Array {
  const { bytes, scanAt } = jpeg;
  const word = (value: number): number[] => [value >> 8, value & 255];
  const tables = [...new Set(tableChoices(jpeg).map((choice) => choice >> 4))].flatMap((number) => [
    number,
    ...DC_TABLE,
  ]);
  return concatBytes([
    bytes.subarray(0, scanAt),
    Uint8Array.of(...word(MARKER.huffman), ...word(2 + tables.length), ...tables),
    bytes.subarray(scanAt, scanAt + SCAN_HEADER_BYTES),
    croppedScan(jpeg, held),
    bytes.subarray(-2),
  ]);
}

/** Widens a stretch by the margin and then to whole units, within `limit`. */
function widened(start: number, length: number, unit: number, limit: number): [number, number] {
  const first = unit * Math.floor(Math.max(start - MARGIN, 0) / unit);
  return [first, Math.min(unit * Math.ceil((start + length + MARGIN) / unit), limit) - first];
}

/**
 * A file that shows `held`, which holds `box`, and decodes to the same pixels within `box`. It may
 * overwrite the size in the given file. Throws if the scan is damaged above the end of the box.
 */
export function cropJpeg(jpeg: BaselineJpeg, box: Box): { file: Uint8Array; held: Box } {
  const [x, width] = widened(box.x, box.width, jpeg.unit.width, jpeg.width);
  const [y, height] = widened(box.y, box.height, jpeg.unit.height, jpeg.height);
  const top = { x: 0, y: 0, width: jpeg.width, height: y + height };
  const isWorthIt = width * height <= (1 - LEAST_SAVING) * top.width * top.height;
  const held = isWorthIt ? { x, y, width, height } : top;
  // A decoder stops by itself at the height that it is told.
  const file = isWorthIt ? simd.withScratch(() => croppedFile(jpeg, held)) : jpeg.bytes;
  viewOf(file).setUint16(jpeg.sizeAt, held.height);
  viewOf(file).setUint16(jpeg.sizeAt + 2, held.width);
  return { file, held };
}
