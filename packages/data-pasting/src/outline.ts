import { scanPolygon, type Mask, type Point, type Random, type Size } from '@oodseg/core';
import { blankMap } from './geometry.js';

const CORNERS = 96;
const FREQUENCIES = [2, 3, 4, 5, 6, 7, 8, 9];

/** `values` shifted and scaled to run from 0 to `length`. */
function stretch(values: number[], length: number): number[] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return values.map((value) => ((value - low) / (high - low)) * length);
}

/**
 * A smooth random shape, from a pebble to a body with limbs, that spans `size`. The logarithm of its
 * radius is a sum of waves around the centre, whose amplitudes fall with their frequency.
 */
export function randomOutline(size: Size, random: Random): Mask {
  const roughness = random.uniform(0.2, 1);
  const waves = FREQUENCIES.map((frequency) => ({
    frequency,
    amplitude: random.uniform(0, roughness / frequency),
    phase: random.uniform(0, 2 * Math.PI),
  }));
  const xs: number[] = [];
  const ys: number[] = [];
  for (let corner = 0; corner < CORNERS; corner++) {
    const angle = (2 * Math.PI * corner) / CORNERS;
    let logRadius = 0;
    for (const wave of waves) {
      logRadius += wave.amplitude * Math.cos(wave.frequency * angle + wave.phase);
    }
    xs.push(Math.exp(logRadius) * Math.cos(angle));
    ys.push(Math.exp(logRadius) * Math.sin(angle));
  }
  const rows = stretch(ys, size.height);
  const polygon = stretch(xs, size.width).map((x, corner): Point => [x, rows[corner]]);
  const mask = blankMap(size, Uint8Array);
  scanPolygon(polygon, size, (y, left, right) => {
    mask.data.fill(1, y * size.width + left, y * size.width + right);
  });
  return mask;
}
