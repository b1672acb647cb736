import { Random, type Color } from '@oodseg/core';

/** How a surface looks before it is lit. */
export interface Paint {
  readonly color: Color;
  /** A factor on the colour at a point of the world. */
  readonly texture?: (x: number, y: number, z: number) => number;
  /** Whether it shines by itself, as a lamp does. */
  readonly glows?: boolean;
}

const PERIOD = 64;

function randomLattice(): Float32Array {
  const random = new Random('lattice');
  return new Float32Array(PERIOD * PERIOD).map(() => random.uniform(-1, 1));
}

const LATTICE = randomLattice();

/** Smooth noise from −1 to 1, with features about one unit wide. */
export function noise(u: number, v: number): number {
  const column = Math.floor(u);
  const row = Math.floor(v);
  const across = (u - column) * (u - column) * (3 - 2 * (u - column));
  const down = (v - row) * (v - row) * (3 - 2 * (v - row));
  const left = column & (PERIOD - 1);
  const right = (column + 1) & (PERIOD - 1);
  const top = (row & (PERIOD - 1)) * PERIOD;
  const bottom = ((row + 1) & (PERIOD - 1)) * PERIOD;
  const upper = LATTICE[top + left] + across * (LATTICE[top + right] - LATTICE[top + left]);
  const lower =
    LATTICE[bottom + left] + across * (LATTICE[bottom + right] - LATTICE[bottom + left]);
  return upper + down * (lower - upper);
}

/** `color` with blotches of `strength`, about `1 / frequency` metres wide on any face. */
export function mottled(color: Color, strength: number, frequency: number): Paint {
  return {
    color,
    texture: (x, y, z) => 1 + strength * noise((x + z / 3) * frequency, (y + z) * frequency),
  };
}

/** The colour `share` of the way from `from` to `to`. */
export function mix(from: Color, to: Color, share: number): Color {
  const channel = (at: number): number => from[at] + share * (to[at] - from[at]);
  return [channel(0), channel(1), channel(2)];
}

/** `color`, brighter or darker by `factor`. */
export function shade(color: Color, factor: number): Color {
  return mix([0, 0, 0], color, factor);
}

/** Any colour at all. */
export function anyColor(random: Random): Color {
  return [random.uniform(0, 255), random.uniform(0, 255), random.uniform(0, 255)];
}

/** One of the palette's colours, a little off in tone and hue. */
export function pickColor(random: Random, palette: readonly Color[]): Color {
  return mix(shade(random.pick(palette), random.uniform(0.85, 1.1)), anyColor(random), 0.05);
}
