// Takes the part of a picture that is drawn through the kernels' memory, a band of rows at a time.
import type { Box, PixelMap } from '../maps.js';
import { allocate, bytesOf, heap, i32, local, loop, type Int } from '../simd/index.js';
import type { Axis, Reach } from './axes.js';

/** What is drawn where. */
export interface Drawing {
  readonly canvas: PixelMap<ArrayBufferView>;
  readonly source: PixelMap<ArrayBufferView> & { readonly held?: Box };
  readonly pixelBytes: number;
  readonly axes: readonly [across: Axis, down: Axis];
}

/** Draws the rows that are listed from `band` up to `bandEnd`. Source rows lie `stride` bytes apart. */
export type BandDrawer = (band: number, bandEnd: number, stride: number) => void;

/** A listed row: where it is drawn, where its first source row lies, and its number. */
const ROW = { to: 0, from: 4, y: 8, bytes: 12 };

/** In a kernel, goes through the rows of a band. */
export function eachRow(band: Int, bandEnd: Int, draw: (to: Int, from: Int, y: Int) => void): void {
  loop(band, bandEnd, ROW.bytes, (row) => {
    const [to, from, y] = [ROW.to, ROW.from, ROW.y].map((field) => local(i32.load(row, field)));
    draw(to, from, y);
  });
}

/** Rows that begin `stride` bytes apart, from `bytes[start]` on. */
interface Rows {
  readonly bytes: Uint8Array;
  readonly start: number;
  readonly stride: number;
}

const BAND_BYTES = 1 << 16;
/** Narrow rows are copied with their gaps, which this many keep within the cache too. */
const MOST_BAND_ROWS = 64;
/** Copying this many bytes takes about as long as starting another copy. */
const WIDEST_COPIED_GAP = 1024;

/** The source pixels that are read along one axis. */
export function spanOf({ first, count }: Reach): { start: number; length: number } {
  const [one, other] = [first[0], first[first.length - 1]];
  return { start: Math.min(one, other), length: Math.abs(one - other) + count };
}

/** Where both have the same stride, what lies between the rows is copied too. */
function copyRows(to: Rows, from: Rows, length: number, count: number): void {
  const { buffer, byteOffset } = from.bytes;
  const start = byteOffset + from.start;
  if (to.stride === from.stride) {
    to.bytes.set(new Uint8Array(buffer, start, (count - 1) * from.stride + length), to.start);
    return;
  }
  for (let row = 0; row < count; row++) {
    const part = new Uint8Array(buffer, start + row * from.stride, length);
    to.bytes.set(part, to.start + row * to.stride);
  }
}

/** How many rows are drawn at once. */
export function bandHeight({ pixelBytes, axes: [across, down] }: Drawing, columns: Reach): number {
  const pixels = Math.max(across.length, spanOf(columns).length * Math.max(down.ratio, 1));
  return Math.min(Math.ceil(BAND_BYTES / (pixelBytes * pixels)), MOST_BAND_ROWS);
}

/** Has `drawBand` draw the covered rows of the canvas, with the columns of `spanOf(columns)`. */
export function drawInBands(
  drawing: Drawing,
  columns: Reach,
  rows: Reach,
  drawBand: BandDrawer,
): void {
  const { canvas, source, pixelBytes, axes } = drawing;
  const [across, down] = axes;
  const span = spanOf(columns);
  const held = source.held ?? { x: 0, y: 0, width: source.width };
  const [readBytes, drawnBytes] = [pixelBytes * span.length, pixelBytes * across.length];
  const [sourceStride, canvasStride] = [pixelBytes * held.width, pixelBytes * canvas.width];
  const stride = sourceStride - readBytes > WIDEST_COPIED_GAP ? readBytes : sourceStride;
  const bandRows = bandHeight(drawing, columns);
  const read = allocate(stride * (Math.ceil(bandRows * down.ratio) + rows.count));
  const drawn = allocate(drawnBytes * bandRows);
  const band = allocate(ROW.bytes * bandRows);
  const listed = new Int32Array(heap().buffer, band);
  const [scratch, picture, target] = [heap(), bytesOf(source.data), bytesOf(canvas.data)];
  for (let top = 0; top < down.length; top += bandRows) {
    const end = Math.min(top + bandRows, down.length);
    const firstRead = rows.first[top];
    copyRows(
      { bytes: scratch, start: read, stride },
      {
        bytes: picture,
        start: (firstRead - held.y) * sourceStride + pixelBytes * (span.start - held.x),
        stride: sourceStride,
      },
      readBytes,
      rows.first[end - 1] + rows.count - firstRead,
    );
    for (let y = top, at = 0; y < end; y++) {
      listed[at++] = drawn + (y - top) * drawnBytes;
      listed[at++] = read + (rows.first[y] - firstRead) * stride;
      listed[at++] = y;
    }
    drawBand(band, band + ROW.bytes * (end - top), stride);
    copyRows(
      {
        bytes: target,
        start: (down.start + top) * canvasStride + pixelBytes * across.start,
        stride: canvasStride,
      },
      { bytes: scratch, start: drawn, stride: drawnBytes },
      drawnBytes,
      end - top,
    );
  }
}
