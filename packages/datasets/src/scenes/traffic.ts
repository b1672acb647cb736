import type { Color, Point, Random } from '@oodseg/core';
import { LABELS } from './classes.js';
import { pickColor, shade, type Paint } from './paint.js';
import { block, CONTACT_SHADOW, drawBlock, figurePen, limb, loop, panel, slab } from './shapes.js';
import type { Quad, Span } from './shapes.js';
import type { Owner, Stage, Vector } from './stage.js';
import type { Street } from './street.js';

/** The camera's lane is free of traffic up to this distance. */
export const CLEAR_AHEAD = 11;

const BODYWORK: Color[] = [
  [226, 228, 230],
  [166, 172, 180],
  [52, 56, 64],
  [40, 72, 144],
  [168, 36, 40],
  [84, 112, 140],
];
const CLOTHES: Color[] = [
  [44, 54, 92],
  [40, 40, 46],
  [72, 100, 148],
  [172, 52, 56],
  [212, 208, 200],
];
const SKIN: Color[] = [
  [232, 190, 160],
  [196, 144, 108],
  [122, 84, 62],
];
const HAIR: Color[] = [
  [36, 30, 28],
  [92, 62, 40],
  [176, 150, 100],
];
const RUBBER: Paint = { color: [26, 26, 28] };
const GLASS: Paint = { color: [48, 64, 82] };

/** Heights and lengths in metres; `cabin` is where it starts and ends, as fractions from the rear. */
const CAR_MODELS = [
  { length: 4.5, waist: 0.9, roof: 1.42, cabin: [0.14, 0.76], rake: 0.55 },
  { length: 4, waist: 0.95, roof: 1.52, cabin: [0.01, 0.76], rake: 0.4 },
  { length: 4.6, waist: 1.08, roof: 1.74, cabin: [0.01, 0.74], rake: 0.3 },
  { length: 5, waist: 1.25, roof: 2.1, cabin: [0, 0.86], rake: 0.12 },
];

function drawWheel(stage: Stage, car: Owner, x: number, z: number, inwards: number): void {
  const disc = (radius: number): Vector[] =>
    loop([z, 0.33], [radius, radius], 10).map(([along, y]) => [x, y, along]);
  const tread = figurePen(stage, car, [x + inwards * 0.13, z - 0.15], [1, 1]);
  tread(limb([0, 0], [0, 0.5], 0.13), RUBBER);
  stage.draw(disc(0.34), car, RUBBER);
  stage.draw(disc(0.18), car, { color: [168, 170, 174] });
}

function drawCarEnd(stage: Stage, car: Owner, end: Quad, isOncoming: boolean): void {
  const lamp: Paint = { color: isOncoming ? [250, 246, 220] : [214, 36, 30], glows: true };
  stage.draw(panel(end, [0, 1], [0, 0.22]), car, { color: [44, 44, 48] });
  stage.draw(panel(end, [0.03, 0.22], [0.62, 0.86]), car, lamp);
  stage.draw(panel(end, [0.78, 0.97], [0.62, 0.86]), car, lamp);
  if (isOncoming) stage.draw(panel(end, [0.28, 0.72], [0.55, 0.84]), car, RUBBER);
  stage.draw(panel(end, [0.37, 0.63], [0.28, 0.47]), car, { color: [232, 230, 214] });
}

function drawCar(stage: Stage, [x, z]: Point, isOncoming: boolean, random: Random): void {
  const car = { label: LABELS.car, isInstance: true };
  const { length, waist, roof, cabin, rake } = random.pick(CAR_MODELS);
  const paint = { color: pickColor(random, BODYWORK) };
  const half = random.uniform(0.85, 0.95);
  const level = (inset: number, along: Span, y: number): Quad =>
    slab([x - half + inset, x + half - inset], along, y);
  const whole: Span = [z, z + length];
  const [near, far] = (isOncoming ? [1 - cabin[1], 1 - cabin[0]] : cabin).map(
    (share) => z + share * length,
  );
  const body = block(level(0, whole, 0.26), level(0.03, whole, waist));
  const top = block(level(0.05, [near, far], waist), level(0.2, [near + rake, far - rake], roof));
  stage.castShadow(level(-0.08, [z - 0.1, z + length], 0), CONTACT_SHADOW);
  drawBlock(stage, body, car, paint);
  drawBlock(stage, top, car, paint);
  drawCarEnd(stage, car, body.front, isOncoming);
  stage.draw(panel(top.front, [0.07, 0.93], [0.1, 0.86]), car, GLASS);
  for (const side of [top.left, top.right]) {
    stage.draw(panel(side, [0.07, 0.47], [0.08, 0.85]), car, GLASS);
    stage.draw(panel(side, [0.53, 0.93], [0.08, 0.85]), car, GLASS);
  }
  for (const sign of [-1, 1]) {
    for (const axle of [0.18, 0.8]) {
      drawWheel(stage, car, x + sign * (half + 0.01), z + axle * length, -sign);
    }
  }
}

function drawPerson(stage: Stage, at: Point, random: Random): void {
  const height = random.uniform(1.55, 1.92);
  const person = { label: LABELS.person, isInstance: true };
  const pen = figurePen(stage, person, at, [height * random.uniform(1, 1.25), height]);
  const [coat, trousers, skin, hair] = [CLOTHES, CLOTHES.slice(0, 3), SKIN, HAIR].map((colors) => ({
    color: pickColor(random, colors),
  }));
  const stride = random.uniform(0.04, 0.13);
  for (const sign of [-1, 1]) {
    const hand: Point = [sign * (0.12 + stride / 3), 0.48];
    pen(limb([sign * stride, 0.02], [sign * 0.045, 0.52], 0.03, 0.05), trousers);
    pen(loop([sign * stride, 0.02], [0.045, 0.022], 6), RUBBER);
    pen(loop(hand, [0.022, 0.035], 6), skin);
    pen(limb(hand, [sign * 0.09, 0.81], 0.024, 0.032), { color: shade(coat.color, 0.85) });
  }
  pen(limb([0, 0.8], [0, 0.88], 0.028), skin);
  pen(limb([0, 0.47], [0, 0.835], 0.092, 0.1), coat);
  pen(loop([0, 0.935], [0.056, 0.065]), hair);
  pen(loop([random.uniform(-0.015, 0.015), 0.91], [0.046, 0.052]), skin);
}

/** Puts cars in the lanes, people on the pavements, and now and then someone crossing. */
export function drawTraffic(stage: Stage, { lanes, sides }: Street, random: Random): void {
  for (const lane of lanes) {
    const first = lane === 0 ? CLEAR_AHEAD + random.uniform(1, 25) : random.uniform(4.5, 22);
    for (let z = first; z < 60; z += random.uniform(7, 32)) {
      drawCar(stage, [lane + random.uniform(-0.3, 0.3), z], lane < 0, random);
    }
  }
  for (const { sign, kerb, edge } of sides) {
    for (let count = 1 + random.integer(3); count > 0; count--) {
      const x = random.uniform(kerb + sign * 0.5, edge - sign * 0.5);
      drawPerson(stage, [x, 1.4 * Math.abs(x) + random.uniform(1, 12)], random);
    }
  }
  if (random.chance(0.4)) {
    drawPerson(stage, [random.pick([-1.7, 1.7]), random.uniform(6, CLEAR_AHEAD)], random);
  }
}
