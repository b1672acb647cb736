import { formatSize, InputError, scaledSize, scaleFactor } from '@oodseg/core';
import type { Scaling, Size } from '@oodseg/core';
import { programSide, STRIDE, wholeStrides } from './shapes.js';
import { largestScale, MAX_TILE, type ViewOptions } from './view-options.js';

/** How an image of some size is run. */
export interface Layout {
  /** The image at the model's scale. */
  readonly scaled: Size;
  /** Of the compiled program, which all tiles share. */
  readonly shape: Size;
  /** Where each column and each row of tiles starts. An image that runs whole has `[0]` for both. */
  readonly columns: readonly number[];
  readonly rows: readonly number[];
}

/** 16384 × 8192, at the model's scale. */
const MAX_PIXELS = 2 ** 27;
/** Also the longest side of a JPEG. */
const MAX_SIDE = 65500;
const MAX_TILES = 4096;
/** 2048 × 1152. A network's working memory is about 1 KB for each pixel. */
const MOST_PIXELS_AT_ONCE = 2048 * 1152;
const USUAL_TILE = 1280;
const USUAL_OVERLAP = 256;

function sizeAtScale(image: Size, own: Scaling, { scale = 1, shorterSide }: ViewOptions): Size {
  const factor = scaleFactor(image, shorterSide === undefined ? own : { shorterSide, scale: 1 });
  const scaled = scaledSize(image, factor * scale);
  if (Math.max(image.width, image.height) > MAX_SIDE) {
    throw new InputError(
      `An image of ${formatSize(image)} is past the limit of ${MAX_SIDE} pixels a side: shrink it.`,
    );
  }
  if (
    Math.max(scaled.width, scaled.height) > MAX_SIDE ||
    scaled.width * scaled.height > MAX_PIXELS
  ) {
    throw new InputError(
      `An image of ${formatSize(image)} is ${formatSize(scaled)} at the model's scale, past the limit of ${MAX_PIXELS} pixels and ${MAX_SIDE} a side: lower --scale.`,
    );
  }
  return scaled;
}

/** The longest side that a tile may have. The largest view counts towards the memory. */
function tileLimit({ width, height }: Size, options: ViewOptions): number {
  if (options.tile !== undefined) return wholeStrides(options.tile);
  const zoom = largestScale(options);
  const fits =
    width * height * zoom ** 2 <= MOST_PIXELS_AT_ONCE && Math.max(width, height) * zoom <= MAX_TILE;
  return fits ? MAX_TILE : wholeStrides(Math.max(USUAL_TILE / zoom, 2 * (options.overlap ?? 0)));
}

/**
 * The fewest tiles that cover `length`, no larger than they need be. They start at multiples of the
 * stride, so that a network's grid lies over each as it would over the whole.
 */
function tilesAlong(
  length: number,
  limit: number,
  wanted?: number,
): [side: number, starts: number[]] {
  if (length <= limit) return [Math.min(programSide(length), limit), [0]];
  const overlap = wholeStrides(wanted ?? Math.min(USUAL_OVERLAP, limit / 4));
  const padded = wholeStrides(length);
  const count = Math.ceil((padded - overlap) / (limit - overlap));
  const side = Math.min(programSide(overlap + (padded - overlap) / count), limit);
  const step = (padded - side) / (count - 1) / STRIDE;
  return [side, Array.from({ length: count }, (_, at) => Math.round(at * step) * STRIDE)];
}

/** The layout for a model that resizes images by `scaling`. An image past the limits is refused. */
export function layoutOf(image: Size, scaling: Scaling, options: ViewOptions): Layout {
  const scaled = sizeAtScale(image, scaling, options);
  const limit = tileLimit(scaled, options);
  const [width, columns] = tilesAlong(scaled.width, limit, options.overlap);
  const [height, rows] = tilesAlong(scaled.height, limit, options.overlap);
  const count = columns.length * rows.length;
  if (count > MAX_TILES) {
    throw new InputError(
      `An image of ${formatSize(scaled)} at the model's scale makes ${count} tiles, past the limit of ${MAX_TILES}: raise --tile, or lower --overlap.`,
    );
  }
  return { scaled, shape: { width, height }, columns, rows };
}
