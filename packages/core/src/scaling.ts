import type { Size } from './maps.js';

/** How images are resized for a model, in training and prediction alike. */
export interface Scaling {
  /** Unless 0 or absent, each image is first brought to this shorter side, in pixels. */
  readonly shorterSide?: number;
  /** The factor that it is then resized by. */
  readonly scale: number;
}

/** The one factor that `scaling` amounts to for an image of this size. */
export function scaleFactor({ width, height }: Size, { shorterSide, scale }: Scaling): number {
  return shorterSide ? (scale * shorterSide) / Math.min(width, height) : scale;
}

/** `size` times `factor`, in whole pixels and never empty. */
export function scaledSize({ width, height }: Size, factor: number): Size {
  const scaled = (side: number): number => Math.max(Math.round(side * factor), 1);
  return { width: scaled(width), height: scaled(height) };
}
