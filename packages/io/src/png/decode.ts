import { InputError, type PixelMap, type Size } from '@oodseg/core';
import { concatBytes, startsWith, viewOf } from '../bytes.js';
import { checkPixelLimit } from '../limits.js';
import { inflate, readBytes } from '../platform.js';
import { reasonOf } from '../reason.js';
import { PNG_SIGNATURE, splitChunks, type Chunk } from './chunks.js';
import { unfilter } from './filters.js';

/** The numbers that a PNG stores: palette indices, all 16 bits, no gamma and no rescaling. */
export interface PngSamples extends PixelMap<Uint8Array | Uint16Array> {
  /** Interleaved: 1 grey or index, 2 grey and alpha, 3 RGB, 4 RGBA. */
  readonly channels: number;
}

interface Header extends Size {
  readonly depth: number;
  readonly channels: number;
  readonly interlaced: boolean;
}

/** The pixels that one pass of the file holds. A file that is not interlaced has a single pass. */
interface Pass extends Size {
  readonly grid: readonly [x: number, y: number, stepX: number, stepY: number];
  readonly rowBytes: number;
}

/** No zlib stream unpacks to more, so a header that promises more gets no memory. */
const MAX_DEFLATE_RATIO = 1032;
const CHANNELS_BY_COLOR_TYPE: Record<number, number> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const ADAM7: Pass['grid'][] = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

function parseHeader(chunk: Chunk | undefined): Header | undefined {
  if (chunk?.type !== 'IHDR' || chunk.data.length !== 13) return undefined;
  const view = viewOf(chunk.data);
  const [width, height] = [view.getUint32(0), view.getUint32(4)];
  const [depth, colorType, , , interlace] = chunk.data.subarray(8);
  const channels = CHANNELS_BY_COLOR_TYPE[colorType];
  const depths = channels === 1 ? [1, 2, 4, 8, 16] : [8, 16];
  if (!width || !height || !channels || !depths.includes(depth)) return undefined;
  return { width, height, depth, channels, interlaced: interlace === 1 };
}

function passesOf(header: Header): Pass[] {
  const grids: Pass['grid'][] = header.interlaced ? ADAM7 : [[0, 0, 1, 1]];
  return grids
    .map((grid) => {
      const width = Math.ceil((header.width - grid[0]) / grid[2]);
      const height = Math.ceil((header.height - grid[1]) / grid[3]);
      const rowBytes = Math.ceil((width * header.channels * header.depth) / 8);
      return { grid, width, height, rowBytes };
    })
    .filter((pass) => pass.width > 0 && pass.height > 0);
}

function unpackBits(
  bytes: Uint8Array,
  { width, height, rowBytes }: Pass,
  depth: number,
): Uint8Array {
  const samples = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0, bit = 0; x < width; x++, bit += depth) {
      const byte = bytes[y * rowBytes + (bit >> 3)];
      samples[y * width + x] = (byte >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
    }
  }
  return samples;
}

function samplesOf(filtered: Uint8Array, pass: Pass, header: Header): PngSamples['data'] {
  const { depth, channels } = header;
  const [pixelBytes, sampleBytes] = [channels * depth, depth].map((bits) => Math.ceil(bits / 8));
  const bytes = unfilter(filtered, { rowBytes: pass.rowBytes, pixelBytes, sampleBytes });
  if (depth === 16) return new Uint16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2);
  return depth === 8 ? bytes : unpackBits(bytes, pass, depth);
}

function deinterlace(filtered: Uint8Array, passes: Pass[], header: Header): PngSamples['data'] {
  const { width, height, channels } = header;
  const data = new (header.depth === 16 ? Uint16Array : Uint8Array)(width * height * channels);
  let offset = 0;
  for (const pass of passes) {
    const end = offset + pass.height * (pass.rowBytes + 1);
    // A copy is aligned for reading by words.
    const samples = samplesOf(filtered.slice(offset, end), pass, header);
    const [left, top, stepX, stepY] = pass.grid;
    for (let y = top, from = 0; y < height; y += stepY) {
      for (let x = left; x < width; x += stepX) {
        for (let channel = 0; channel < channels; channel++) {
          data[(y * width + x) * channels + channel] = samples[from++];
        }
      }
    }
    offset = end;
  }
  return data;
}

/** The raw samples of a PNG of any colour type, depth and interlacing. `name` is for errors. */
export async function decodePngSamples(bytes: Uint8Array, name: string): Promise<PngSamples> {
  if (!startsWith(bytes, PNG_SIGNATURE)) {
    throw new InputError(
      `${name} is not a PNG file: save labels as PNG, which keeps exact values.`,
    );
  }
  const damaged = (reason: string): InputError =>
    new InputError(`${name} is a damaged PNG file (${reason}): copy or export it again.`);
  const chunks = splitChunks(bytes);
  const header = parseHeader(chunks[0]);
  if (!header) throw damaged('bad header');
  checkPixelLimit(header, name);

  const passes = passesOf(header);
  const length = passes.reduce((sum, pass) => sum + pass.height * (pass.rowBytes + 1), 0);
  const packed = concatBytes(chunks.filter(({ type }) => type === 'IDAT').map(({ data }) => data));
  if (length > MAX_DEFLATE_RATIO * packed.length) throw damaged('too few pixels');
  try {
    const filtered = await inflate(packed, length);
    if (filtered.length < length) throw new Error('too few pixels');
    const data = header.interlaced
      ? deinterlace(filtered, passes, header)
      : samplesOf(filtered, passes[0], header);
    return { width: header.width, height: header.height, channels: header.channels, data };
  } catch (error) {
    throw damaged(reasonOf(error));
  }
}

/** Reads a PNG as `decodePngSamples` does. */
export async function readPngSamples(path: string): Promise<PngSamples> {
  return decodePngSamples(await readBytes(path), path);
}
