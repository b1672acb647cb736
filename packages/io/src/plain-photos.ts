// Recognises whole files of upright 8-bit RGB with no colour profile, which need nothing but decoding.
import type { Box, Size } from '@oodseg/core';
import { startsWith, viewOf } from './bytes.js';
import { parseBaseline } from './jpeg/baseline.js';
import { cropJpeg } from './jpeg/crop.js';
import { joinChunks, PNG_SIGNATURE, splitChunks } from './png/chunks.js';

/** A smaller file, and the box of the photo that it shows. */
export interface PhotoPart {
  readonly file: Uint8Array;
  readonly held: Box;
}

/** A file that can be cut down without being decoded. */
export interface PlainPhoto extends Size {
  /** A part whose pixels within `box` decode to those of the whole. It may overwrite the file. */
  cutTo(box: Box): PhotoPart;
}

/** A baseline JPEG with a single scan that runs up to its end marker. */
export function plainJpeg(bytes: Uint8Array): PlainPhoto | undefined {
  const jpeg = parseBaseline(bytes);
  return jpeg && { width: jpeg.width, height: jpeg.height, cutTo: (box) => cropJpeg(jpeg, box) };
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
    cutTo(box) {
      const held = { x: 0, y: 0, width, height: Math.min(box.y + box.height, height) };
      view.setUint32(4, held.height);
      bytes.set(sealed());
      return { file: bytes, held };
    },
  };
}
