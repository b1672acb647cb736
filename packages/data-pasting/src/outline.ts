import { scanPolygon, type Mask, type Point, type Random, type Size } from '@oodseg/core';
import { blankMap } from './geometry.js';
import type { OutlineShape } from './options.js';

type Polygon = Point[];

const TURN = 2 * Math.PI;
const BLOB_CORNERS = 96;
const FREQUENCIES = [2, 3, 4, 5, 6, 7, 8, 9];

function step([x, y]: Point, angle: number, length: number): Point {
  return [x + length * Math.cos(angle), y + length * Math.sin(angle)];
}

/** The logarithm of its radius is a sum of waves, whose amplitudes fall with their frequency. */
function blob(random: Random, roughness: number): Polygon {
  const waves = FREQUENCIES.map((frequency) => ({
    frequency,
    amplitude: random.uniform(0, roughness / frequency),
    phase: random.uniform(0, TURN),
  }));
  return Array.from({ length: BLOB_CORNERS }, (_, corner) => {
    const angle = (TURN * corner) / BLOB_CORNERS;
    let logRadius = 0;
    for (const wave of waves) {
      logRadius += wave.amplitude * Math.cos(wave.frequency * angle + wave.phase);
    }
    return step([0, 0], angle, Math.exp(logRadius));
  });
}

function polygon(random: Random): Polygon {
  const [corners, start] = [4 + random.integer(6), random.uniform(0, TURN)];
  return Array.from({ length: corners }, (_, corner) =>
    step(
      [0, 0],
      start + (TURN * (corner + random.uniform(0, 0.6))) / corners,
      random.uniform(0.6, 1),
    ),
  );
}

/** A tapering band with one bend, from within a body of radius 1 outwards. */
function limb(random: Random): Polygon {
  const angle = random.uniform(0, TURN);
  const bent = angle + random.uniform(-0.8, 0.8);
  const halfWidth = random.uniform(0.15, 0.4);
  const knee = step([0, 0], angle, random.uniform(1.1, 1.7));
  const tip = step(knee, bent, random.uniform(0.4, 1));
  const side = (quarter: number): Polygon => [
    step([0, 0], angle + quarter, 1.5 * halfWidth),
    step(knee, (angle + bent) / 2 + quarter, halfWidth),
    step(tip, bent + quarter, 0.7 * halfWidth),
  ];
  return [...side(TURN / 4), step(tip, bent, halfWidth / 2), ...side(-TURN / 4).reverse()];
}

/** Each shape is the union of its polygons. */
const SHAPES: Record<OutlineShape, (random: Random) => Polygon[]> = {
  blob: (random) => [blob(random, random.uniform(0.2, 1))],
  polygon: (random) => [polygon(random)],
  limbed: (random) => [
    blob(random, 0.4),
    ...Array.from({ length: 2 + random.integer(5) }, () => limb(random)),
  ],
};

/** Shifts and scales `values` to run from 0 to `length`. */
function stretcher(values: number[], length: number): (value: number) => number {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return (value) => ((value - low) / (high - low)) * length;
}

/** The mask of a random shape of the given family that spans `size`. */
export function randomOutline(size: Size, random: Random, shape: OutlineShape = 'blob'): Mask {
  const parts = SHAPES[shape](random);
  const [across, down] = [size.width, size.height].map((length, axis) =>
    stretcher(
      parts.flat().map((point) => point[axis]),
      length,
    ),
  );
  const mask = blankMap(size, Uint8Array);
  for (const part of parts) {
    const corners = part.map(([x, y]): Point => [across(x), down(y)]);
    scanPolygon(corners, size, (y, left, right) => {
      mask.data.fill(1, y * size.width + left, y * size.width + right);
    });
  }
  return mask;
}
