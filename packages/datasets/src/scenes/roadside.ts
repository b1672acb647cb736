import type { Color, Point, Random } from '@oodseg/core';
import { LABELS } from './classes.js';
import { mottled, pickColor, shade, type Paint } from './paint.js';
import { block, drawBlock, figurePen, limb, lump, panel, slab } from './shapes.js';
import type { Quad, Span } from './shapes.js';
import type { Stage } from './stage.js';
import { STREET_END, type Roadside } from './street.js';
import type { Weather } from './weather.js';

const BUILDING = { label: LABELS.building };
const VEGETATION = { label: LABELS.vegetation };
const STOREY = 3;
/** Beyond this distance a window is narrower than a pixel. */
const DETAIL_RANGE = 60;
const WALLS: Color[] = [
  [214, 198, 170],
  [172, 104, 82],
  [222, 216, 204],
  [156, 160, 168],
  [212, 176, 124],
  [146, 112, 96],
  [176, 190, 198],
];
const LEAVES: Color[] = [
  [62, 112, 50],
  [88, 132, 54],
  [50, 96, 60],
  [116, 136, 52],
];

function drawWindows(
  stage: Stage,
  wall: Quad,
  storeys: number,
  glass: () => Paint,
  halfWidth: number,
): void {
  const length = Math.abs(wall[1][0] - wall[0][0]) + Math.abs(wall[1][2] - wall[0][2]);
  const bays = Math.round(length / 2.8);
  for (let storey = 0; storey < storeys; storey++) {
    // The ground floor has shop windows.
    const [sill, half] = storey === 0 ? [0.15, 0.38] : [0.25, halfWidth];
    const up: Span = [(storey + sill) / storeys, (storey + 0.75) / storeys];
    for (let bay = 0.5; bay < bays; bay++) {
      stage.draw(panel(wall, [(bay - half) / bays, (bay + half) / bays], up), BUILDING, glass());
    }
  }
}

function drawBuilding(
  stage: Stage,
  { sign, edge }: Roadside,
  along: Span,
  weather: Weather,
  random: Random,
): void {
  const storeys = 2 + random.integer(4);
  const across: Span = [edge, edge + sign * random.uniform(9, 14)];
  const faces = block(slab(across, along), slab(across, along, storeys * STOREY));
  const color = pickColor(random, WALLS);
  drawBlock(stage, faces, BUILDING, mottled(color, 0.04, 1.2));
  if (along[0] > DETAIL_RANGE) return;
  const glass = (): Paint =>
    weather.areLampsOn && random.chance(0.3)
      ? { color: shade([250, 214, 136], random.uniform(0.75, 1)), glows: true }
      : { color: shade([66, 84, 106], random.uniform(0.7, 1.35)) };
  const trim = { color: shade(color, random.pick([0.72, 1.15])) };
  const halfWidth = random.uniform(0.18, 0.32);
  // `left` is the wall at the first x of `across`: the one on the street, on either side.
  for (const wall of [faces.front, faces.left]) {
    stage.draw(panel(wall, [0, 1], [1 - 0.12 / storeys, 1]), BUILDING, trim);
    stage.draw(panel(wall, [0, 1], [0.92 / storeys, 1.04 / storeys]), BUILDING, trim);
    drawWindows(stage, wall, storeys, glass, halfWidth);
  }
}

function drawTree(stage: Stage, at: Point, random: Random): void {
  const height = random.uniform(4.5, 8);
  const pen = figurePen(stage, VEGETATION, at, [height * random.uniform(0.8, 1.1), height]);
  const leaves = pickColor(random, LEAVES);
  pen(limb([0, 0], [random.uniform(-0.02, 0.02), 0.6], 0.028, 0.016), { color: [84, 66, 50] });
  pen(lump(random, [0, 0.68], [0.3, 0.3], 20), mottled(shade(leaves, 0.72), 0.3, 3));
  const clumps = at[1] < DETAIL_RANGE ? 6 : 0;
  for (let clump = 0; clump < clumps; clump++) {
    const centre: Point = [random.uniform(-0.2, 0.2), 0.56 + 0.06 * clump];
    const paint = mottled(shade(leaves, 0.82 + 0.07 * clump), 0.3, 3);
    pen(lump(random, centre, [0.17, 0.13], 14), paint);
  }
}

function drawPark(stage: Stage, { sign, edge }: Roadside, along: Span, random: Random): void {
  for (let z = along[0] + 1; z < along[1]; z += random.uniform(3, 6) + z / 20) {
    drawTree(stage, [edge + sign * random.uniform(1.5, 12), z], random);
    if (z > DETAIL_RANGE) continue;
    const bush = figurePen(stage, VEGETATION, [edge + sign * random.uniform(1, 3), z], [1, 1]);
    bush(lump(random, [0, 0.55], [1, 0.6], 16), mottled(pickColor(random, LEAVES), 0.3, 4));
  }
}

/** Lines one side of the street with buildings, parks and trees. */
export function drawRoadside(stage: Stage, side: Roadside, weather: Weather, random: Random): void {
  const builtShare = random.pick([0.15, 0.6, 0.8, 0.95]);
  for (let z = 2; z < STREET_END;) {
    const along: Span = [z, Math.min(z + random.uniform(8, 15) + z / 8, STREET_END)];
    if (random.chance(builtShare)) drawBuilding(stage, side, along, weather, random);
    else drawPark(stage, side, along, random);
    z = along[1];
  }
  if (random.chance(0.6)) return;
  for (let z = random.uniform(9, 18); z < 90; z += random.uniform(10, 18)) {
    drawTree(stage, [side.kerb + side.sign * 0.8, z], random);
  }
}

/** Closes the view with distant towers behind a line of woods. */
export function drawSkyline(stage: Stage, random: Random): void {
  const towers = figurePen(stage, BUILDING, [0, STREET_END + 60], [1, 1]);
  for (let tower = random.integer(12); tower > 0; tower--) {
    const x = random.uniform(-120, 120);
    const outline = limb([x, 0], [x, random.uniform(16, 44)], random.uniform(5, 11));
    towers(outline, { color: pickColor(random, WALLS) });
  }
  const treetops = Array.from({ length: 121 }, (_, at): Point => [
    4 * at - 240,
    random.uniform(6, 9),
  ]);
  const woods = figurePen(stage, VEGETATION, [0, STREET_END], [1, 1]);
  woods([...treetops, [240, -1], [-240, -1]], mottled(pickColor(random, LEAVES), 0.25, 0.4));
}
