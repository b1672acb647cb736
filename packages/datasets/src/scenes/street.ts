import type { Color, Random } from '@oodseg/core';
import { LABELS } from './classes.js';
import { mottled, noise, pickColor, shade, type Paint } from './paint.js';
import { slab, type Span } from './shapes.js';
import { NEAREST, type Stage } from './stage.js';

/** The width of a lane in metres. The camera's own lane is centred on x = 0. */
const LANE = 3.3;

/** The distance at which the street ends. */
export const STREET_END = 140;

/** One side of the street. */
export interface Roadside {
  /** −1 on the left, 1 on the right. */
  readonly sign: number;
  /** The x of the kerb, and of the pavement's far edge. */
  readonly kerb: number;
  readonly edge: number;
}

/** The plan of a straight street. */
export interface Street {
  /** The x of each lane's centre. */
  readonly lanes: readonly number[];
  readonly sides: readonly [left: Roadside, right: Roadside];
}

const LENGTH: Span = [NEAREST, STREET_END];
const ROAD = { label: LABELS.road };
const SIDEWALK = { label: LABELS.sidewalk };
const GRASS: Color[] = [
  [92, 132, 58],
  [116, 138, 66],
];
const PAVING: Color[] = [
  [172, 168, 160],
  [184, 168, 146],
  [168, 140, 128],
];

/** Two to four lanes between two pavements. */
export function planStreet(random: Random): Street {
  const [onLeft, onRight] = [1 + random.integer(2), random.integer(2)];
  const side = (sign: number, lanes: number): Roadside => {
    const kerb = sign * ((lanes + 0.5) * LANE + 0.3);
    return { sign, kerb, edge: kerb + sign * random.uniform(2.4, 4.2) };
  };
  return {
    lanes: Array.from({ length: onLeft + 1 + onRight }, (_, lane) => (lane - onLeft) * LANE),
    sides: [side(-1, onLeft), side(1, onRight)],
  };
}

function asphalt(random: Random): Paint {
  const shift = random.uniform(0, 64);
  return {
    color: shade([98, 98, 103], random.uniform(0.75, 1.2)),
    // Long streaks left by tyres, and grit.
    texture: (x, _, z) => 1 + 0.08 * noise(x * 1.1 + shift, z * 0.1) + 0.04 * noise(x * 9, z * 4),
  };
}

function paving(color: Color): Paint {
  return {
    color,
    texture: (x, _, z) => 1 + 0.08 * noise(Math.floor(x * 1.6), Math.floor(z * 1.2)),
  };
}

function drawMarkings(stage: Stage, { lanes, sides }: Street, random: Random): void {
  const white = mottled([222, 222, 214], 0.08, 3);
  const stripe = (x: number, halfWidth: number, along: Span): void =>
    stage.draw(slab([x - halfWidth, x + halfWidth], along), ROAD, white);
  const crossing = random.chance(0.25) ? random.uniform(6, 16) : Infinity;
  const firstDash = random.uniform(NEAREST, 6);
  for (const lane of lanes.slice(1)) {
    for (let z = firstDash; z < 80; z += 6) {
      if (Math.abs(z - crossing) > 4) stripe(lane - LANE / 2, 0.08, [z, z + 3]);
    }
  }
  if (random.chance(0.5)) {
    for (const { kerb, sign } of sides) stripe(kerb - sign * 0.3, 0.06, LENGTH);
  }
  if (crossing === Infinity) return;
  for (let x = sides[0].kerb + 0.9; x < sides[1].kerb - 0.6; x += 1) {
    stripe(x, 0.25, [crossing, crossing + 3]);
  }
}

/** Draws the grass, the road with its markings, and the pavements with their kerbs. */
export function drawGround(stage: Stage, street: Street, random: Random): void {
  const [left, right] = street.sides;
  const grass = mottled(pickColor(random, GRASS), 0.16, 2.5);
  const stone = pickColor(random, PAVING);
  stage.draw(slab([left.kerb, right.kerb], LENGTH), ROAD, asphalt(random));
  drawMarkings(stage, street, random);
  for (const { sign, kerb, edge } of street.sides) {
    stage.draw(slab([edge, sign * 1e4], LENGTH), { label: LABELS.vegetation }, grass);
    stage.draw(slab([kerb, edge], LENGTH), SIDEWALK, paving(stone));
    stage.draw(slab([kerb, kerb + sign * 0.45], LENGTH), SIDEWALK, { color: [196, 194, 188] });
    stage.draw(slab([kerb, kerb + sign * 0.2], LENGTH), SIDEWALK, { color: [128, 126, 122] });
  }
}
