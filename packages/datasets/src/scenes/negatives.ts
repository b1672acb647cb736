import { Random, scanPolygon } from '@oodseg/core';
import type { Color, Negative, Point, RgbImage, Source } from '@oodseg/core';
import { anyColor, mix, noise, shade } from './paint.js';
import { loop } from './shapes.js';

const SIDE = 128;
const SIZE = { width: SIDE, height: SIDE };
const GREY: Color = [128, 128, 128];

/** How far from one colour to the other a fabric is, 0 to 1, at a point measured in repeats. */
type Pattern = (u: number, v: number) => number;

const PATTERNS: Pattern[] = [
  (u) => Math.floor(u) & 1,
  (u, v) => (Math.floor(u) + Math.floor(v)) & 1,
  (u, v) => Number(Math.sin(u * 3) * Math.sin(v * 3) > 0.4),
  (u, v) => Math.floor(u + Math.abs(v - Math.round(v))) & 1,
  (u, v) => 0.5 + 0.5 * Math.sin(4 * Math.sqrt(u * u + v * v)),
  (u, v) => 0.5 + 0.5 * Math.sin(2 * u + 4 * noise(u / 2, v / 2)),
  (u, v) => 0.5 + 0.35 * noise(u, v) + 0.15 * noise(3 * u, 3 * v),
  (u, v) => 0.5 + 0.5 * noise(u / 6, v / 6),
];

/** The radius, at most 1, of an outline with `points` lobes. */
type Profile = (angle: number, points: number) => number;

const PROFILES: Profile[] = [
  (angle, points) => 1 - 0.5 * Math.abs((((angle * points) / Math.PI) % 2) - 1),
  (angle, points) => 0.6 + 0.4 * Math.abs(Math.cos((angle * points) / 2)),
  (angle, points) => (Math.sin(angle * points * 2) > 0 ? 1 : 0.78),
  (angle, points) => 0.75 + 0.25 * noise(points * 7 + 1.5 * Math.cos(angle), 1.5 * Math.sin(angle)),
];

type SpanPainter = (y: number, left: number, right: number) => void;

/** Paints runs of `image` with a random pattern in two colours. */
function randomFabric({ data }: RgbImage, random: Random): SpanPainter {
  // Dulled, so that being vivid is not all that marks a negative.
  const base = shade(mix(anyColor(random), GREY, random.uniform(0, 0.5)), random.uniform(0.5, 1));
  const accent: Color = random.chance(0.5)
    ? mix(base, anyColor(random), random.uniform(0.5, 1))
    : shade(base, random.uniform(0.4, 0.9));
  const pattern = random.pick(PATTERNS);
  const [angle, repeat] = [random.uniform(0, Math.PI), random.uniform(6, 28)];
  const [cos, sin] = [Math.cos(angle) / repeat, Math.sin(angle) / repeat];
  const [centreX, centreY] = [random.uniform(0, SIDE), random.uniform(0, SIDE)];
  return (y, left, right) => {
    for (let x = left, at = (y * SIDE + left) * 3; x < right; x++) {
      const dx = x - centreX;
      const dy = y - centreY;
      const share = pattern(dx * cos + dy * sin, dy * cos - dx * sin);
      for (let channel = 0; channel < 3; channel++) {
        data[at++] = base[channel] + share * (accent[channel] - base[channel]);
      }
    }
  };
}

function randomShape(centre: Point, radii: Point, random: Random): Point[] {
  const [profile, points] = [random.pick(PROFILES), 3 + random.integer(6)];
  const turn = random.uniform(0, 2 * Math.PI);
  return loop(centre, radii, 96, (angle) => profile(angle + turn, points));
}

/**
 * A 128×128 picture of patterned stars, flowers, gears and blots: a family that no scene contains.
 * About a third come with a mask of the main shape, a third with its box, and the rest with neither.
 */
export function generateNegative({ random }: { readonly random: Random }): Negative {
  const image = { ...SIZE, data: new Uint8Array(SIDE * SIDE * 3) };
  const pair = (low: number, high: number): Point => [
    Math.round(SIDE * random.uniform(low, high)),
    Math.round(SIDE * random.uniform(low, high)),
  ];
  const backdrop = randomFabric(image, random);
  for (let y = 0; y < SIDE; y++) backdrop(y, 0, SIDE);
  for (let count = random.integer(4); count > 0; count--) {
    scanPolygon(randomShape(pair(0, 1), pair(0.1, 0.3), random), SIZE, randomFabric(image, random));
  }
  const [centre, radii] = [pair(0.45, 0.55), pair(0.25, 0.44)];
  const outline = randomShape(centre, radii, random);
  scanPolygon(outline, SIZE, randomFabric(image, random));
  const annotation = random.pick(['none', 'box', 'mask']);
  if (annotation === 'none') return { image };
  if (annotation === 'box') {
    const [x, y] = [centre[0] - radii[0], centre[1] - radii[1]];
    return { image, box: { x, y, width: 2 * radii[0], height: 2 * radii[1] } };
  }
  const data = new Uint8Array(SIDE * SIDE);
  scanPolygon(outline, SIZE, (y, left, right) => data.fill(1, y * SIDE + left, y * SIDE + right));
  return { image, mask: { ...SIZE, data } };
}

/** `count` generated negatives. Each depends on its index alone. */
export function sceneNegatives(count = 10_000): Source<Negative> {
  return {
    length: count,
    load: async (index) => generateNegative({ random: new Random('scene negative', index) }),
  };
}
