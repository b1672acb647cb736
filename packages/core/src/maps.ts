/** A width and a height, in pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Pixels row by row, from the top left. */
export interface PixelMap<Data> extends Size {
  readonly data: Data;
}

/** Three bytes for each pixel: red, green, blue. */
export type RgbImage = PixelMap<Uint8Array>;

/** An image that may have been read in part. Then `data` has only the pixels of the box `held`. */
export interface PartialImage extends RgbImage {
  readonly held?: Box;
}

/** A class index, `OUTLIER_LABEL` or `IGNORE_LABEL` for each pixel. */
export type LabelMap = PixelMap<Uint8Array>;

/** A number for each pixel. In an outlier score map, higher is more anomalous. */
export type ScoreMap = PixelMap<Float32Array>;

/** Non-zero inside, 0 outside. */
export type Mask = PixelMap<Uint8Array>;

/** 0 where there is no single object (stuff, crowds, void); else a number unique to the object. */
export type InstanceMap = PixelMap<Int32Array>;

/** Metres from the camera; 0 where unknown. */
export type DepthMap = PixelMap<Float32Array>;

/** A rectangle of pixels, whose top left corner is (`x`, `y`). */
export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

/** The box, in whole pixels, that a picture is stretched over. It may overhang the canvas. */
export interface Placement extends Box {
  /** Mirrors the picture within its box, left to right. */
  readonly flip?: boolean;
}

export function sameSize(a: Size, b: Size): boolean {
  return a.width === b.width && a.height === b.height;
}

/** `640×320`: width first. */
export function formatSize({ width, height }: Size): string {
  return `${width}×${height}`;
}

/** The box that holds all of a picture of this size. */
export function wholeOf({ width, height }: Size): Box {
  return { x: 0, y: 0, width, height };
}

/** What two boxes have in common, if anything. */
export function overlapOf(a: Box, b: Box): Box | undefined {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}
