// Recognises whole files of upright 8-bit RGB with no colour profile, which need nothing but decoding.
import type { Size } from '@oodseg/core';
import { startsWith, viewOf } from './bytes.js';
import { joinChunks, PNG_SIGNATURE, splitChunks } from './png/chunks.js';

/** A file whose rows are stored from the top down. */
export interface PlainPhoto extends Size {
  /** Overwrites the height in the file's header, so that a decoder stops soon after `rows`. */
  cutAfter(rows: number): Uint8Array;
}

const MARKER = { start: 0xffd8, end: 0xffd9, baselineFrame: 0xffc0, scan: 0xffda };
/** JFIF, quantisation tables, Huffman tables and comments. EXIF, ICC and Adobe's are not here. */
const PLAIN_SEGMENTS = [0xffe0, 0xffdb, 0xffc4, 0xfffe];
/** 4:4:4, 4:2:2 and 4:2:0, as the sampling of Y. */
const PLAIN_SAMPLINGS = [0x11, 0x21, 0x22];
const BLOCK_ROWS = 16;

/** Whether a frame header, from its precision on, tells of 8-bit YCbCr in a usual sampling. */
function isPlainFrame(frame: Uint8Array): boolean {
  const [precision, , , , , components, firstId, luma, , , blue, , , red] = frame;
  return (
    precision === 8 &&
    components === 3 &&
    firstId === 1 &&
    PLAIN_SAMPLINGS.includes(luma) &&
    blue === 0x11 &&
    red === 0x11
  );
}

/** A baseline JPEG with a single scan that runs up to its end marker. */
export function plainJpeg(bytes: Uint8Array): PlainPhoto | undefined {
  const view = viewOf(bytes);
  const last = bytes.length - 2;
  if (last < 2 || view.getUint16(0) !== MARKER.start || view.getUint16(last) !== MARKER.end)
    return undefined;
  let [at, frame] = [2, 0];
  for (; at + 4 < last && view.getUint16(at) !== MARKER.scan; at += 2 + view.getUint16(at + 2)) {
    if (view.getUint16(at) === MARKER.baselineFrame && frame === 0) frame = at + 4;
    else if (!PLAIN_SEGMENTS.includes(view.getUint16(at))) return undefined;
  }
  const scannedComponents = bytes[at + 4];
  if (frame === 0 || scannedComponents !== 3 || !isPlainFrame(bytes.subarray(frame, at)))
    return undefined;
  const [height, width] = [view.getUint16(frame + 1), view.getUint16(frame + 3)];
  // In the narrowest photos every pixel is at an edge, where decoders spread colour differently.
  if (Math.min(width, height) < BLOCK_ROWS) return undefined;
  return {
    width,
    height,
    cutAfter(rows) {
      // A row's colour is interpolated with that of the rows below.
      view.setUint16(frame + 1, Math.min(BLOCK_ROWS * Math.ceil((rows + 2) / BLOCK_ROWS), height));
      return bytes;
    },
  };
}

const PNG_END = joinChunks([]).subarray(PNG_SIGNATURE.length);
/** Depth 8, RGB, and the only compression and filtering, with no interlacing. */
const PLAIN_PNG_FORMAT = Uint8Array.of(8, 2, 0, 0, 0);
const UNPLAIN_CHUNKS = ['iCCP', 'cICP', 'eXIf', 'tRNS', 'acTL'];

/** An RGB PNG that is not interlaced and has its end marker. */
export function plainPng(bytes: Uint8Array): PlainPhoto | undefined {
  if (!startsWith(bytes, PNG_SIGNATURE) || !startsWith(bytes.subarray(-PNG_END.length), PNG_END))
    return undefined;
  const chunks = splitChunks(bytes);
  const header = chunks.at(0);
  if (header?.type !== 'IHDR' || chunks.some(({ type }) => UNPLAIN_CHUNKS.includes(type)))
    return undefined;
  const sealed = (): Uint8Array => joinChunks([header]).subarray(0, -PNG_END.length);
  if (!startsWith(header.data.subarray(8), PLAIN_PNG_FORMAT) || !startsWith(bytes, sealed()))
    return undefined;
  const view = viewOf(header.data);
  const [width, height] = [view.getUint32(0), view.getUint32(4)];
  if (width === 0 || height === 0) return undefined;
  return {
    width,
    height,
    cutAfter(rows) {
      view.setUint32(4, rows);
      bytes.set(sealed());
      return bytes;
    },
  };
}
