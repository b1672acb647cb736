import type { Size } from './maps.js';

/** A position in pixels. The centre of the top left pixel is (0.5, 0.5). */
export type Point = readonly [x: number, y: number];

/**
 * Calls `visit` for each run of pixels, `left` up to but excluding `right`, whose centres lie inside
 * `polygon` (by the even-odd rule) and on the canvas. Polygons that share an edge share no pixel.
 */
export function scanPolygon(
  polygon: readonly Point[],
  canvas: Size,
  visit: (y: number, left: number, right: number) => void,
): void {
  const pixel = (at: number, limit: number): number =>
    Math.min(Math.max(Math.ceil(at - 0.5), 0), limit);
  // Each crossing of an edge and a row is one number, so that a single sort orders them all.
  const stride = canvas.width + 1;
  const crossings: number[] = [];
  for (let corner = 0; corner < polygon.length; corner++) {
    const from = polygon[corner];
    const to = polygon[(corner + 1) % polygon.length];
    const top = from[1] < to[1] ? from : to;
    const bottom = top === from ? to : from;
    const slope = (bottom[0] - top[0]) / (bottom[1] - top[1]);
    const end = pixel(bottom[1], canvas.height);
    for (let y = pixel(top[1], canvas.height); y < end; y++) {
      crossings.push(y * stride + pixel(top[0] + (y + 0.5 - top[1]) * slope, canvas.width));
    }
  }
  const sorted = new Int32Array(crossings).sort();
  for (let at = 0; at < sorted.length; at += 2) {
    const y = Math.floor(sorted[at] / stride);
    if (sorted[at] < sorted[at + 1]) visit(y, sorted[at] - y * stride, sorted[at + 1] - y * stride);
  }
}
