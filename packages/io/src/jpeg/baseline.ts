// The headers of the plainest kind of JPEG: 8-bit YCbCr in one scan, with no metadata that matters.
import type { Size } from '@oodseg/core';
import { viewOf } from '../bytes.js';

/** The codes that begin the parts of a file. */
export const MARKER = { start: 0xffd8, end: 0xffd9, frame: 0xffc0, huffman: 0xffc4, scan: 0xffda };

/** A file, and where its parts are. */
export interface BaselineJpeg extends Size {
  readonly bytes: Uint8Array;
  /** The pixels that are coded together: their 8×8 blocks of Y, then one of Cb and one of Cr. */
  readonly unit: Size;
  /** Where the height is stored. The width follows. */
  readonly sizeAt: number;
  /** The contents of the segments that define Huffman tables. */
  readonly huffmanSegments: readonly Uint8Array[];
  /** Where the scan's marker is. */
  readonly scanAt: number;
}

/** JFIF, quantisation tables and comments. EXIF, ICC, Adobe's and restart intervals are not here. */
const PLAIN_SEGMENTS = [0xffe0, 0xffdb, 0xfffe];
/** 4:4:4, 4:2:2 and 4:2:0, as the sampling of Y. */
const PLAIN_SAMPLINGS = [0x11, 0x21, 0x22];
/** In narrower photos every pixel is at an edge, where decoders spread colour differently. */
const LEAST_SIDE = 16;

/** The unit, if a frame header (from its precision on) tells of 8-bit YCbCr in a usual sampling. */
function unitOf(frame: Uint8Array): Size | undefined {
  const [precision, , , , , components, firstId, luma, , , blue, , , red] = frame;
  const isPlain =
    precision === 8 &&
    components === 3 &&
    firstId === 1 &&
    PLAIN_SAMPLINGS.includes(luma) &&
    blue === 0x11 &&
    red === 0x11;
  return isPlain ? { width: 8 * (luma >> 4), height: 8 * (luma & 15) } : undefined;
}

/** Nothing, unless the file is of that kind and its scan runs up to its end marker. */
export function parseBaseline(bytes: Uint8Array): BaselineJpeg | undefined {
  const view = viewOf(bytes);
  const last = bytes.length - 2;
  if (last < 2 || view.getUint16(0) !== MARKER.start || view.getUint16(last) !== MARKER.end)
    return undefined;
  const huffmanSegments: Uint8Array[] = [];
  let [at, frame] = [2, 0];
  while (at + 4 < last && view.getUint16(at) !== MARKER.scan) {
    const [marker, end] = [view.getUint16(at), at + 2 + view.getUint16(at + 2)];
    if (marker === MARKER.frame && frame === 0) frame = at + 4;
    else if (marker === MARKER.huffman) huffmanSegments.push(bytes.subarray(at + 4, end));
    else if (!PLAIN_SEGMENTS.includes(marker)) return undefined;
    at = end;
  }
  const scannedComponents = bytes[at + 4];
  const unit = frame > 0 && scannedComponents === 3 && unitOf(bytes.subarray(frame, at));
  if (!unit) return undefined;
  const [height, width] = [view.getUint16(frame + 1), view.getUint16(frame + 3)];
  if (Math.min(width, height) < LEAST_SIDE) return undefined;
  return { bytes, width, height, unit, sizeAt: frame + 1, huffmanSegments, scanAt: at };
}
