// What a trained Panoptic-DeepLab might say of a street: noisy heads, and doubt along class borders.
import { thingLabels, CITYSCAPES_CLASSES, Random, resizeScores, type ScoreMap } from '@oodseg/core';
import type { CentreMaps, Evidence } from '@oodseg/postprocess-instances';

const IMAGE = { width: 2048, height: 1024 };
const STRIDE = 4;
const GRID = { width: IMAGE.width / STRIDE, height: IMAGE.height / STRIDE };
const CLASS_COUNT = CITYSCAPES_CLASSES.length;
const THINGS = thingLabels(CITYSCAPES_CLASSES);
const [ROAD, BUILDING] = [0, 2];
const UNKNOWN_OBJECTS = 3;
const SIGMA = 8;

interface Ellipse {
  readonly x: number;
  readonly y: number;
  readonly across: number;
  readonly down: number;
  readonly label: number;
}

/** Largest first, so that none is hidden. Their centres are apart, so that each gives a peak. */
function drawObjects(count: number, largest: number, random: Random): Ellipse[] {
  const objects: Ellipse[] = [];
  while (objects.length < count + UNKNOWN_OBJECTS) {
    const across = 10 * (largest / 10) ** (random.integer(1000) / 1000);
    const [x, y] = [40 + random.integer(IMAGE.width - 80), 380 + random.integer(420)];
    const label = objects.length < count ? THINGS[random.integer(THINGS.length)] : ROAD;
    if (objects.some((other) => Math.hypot(other.x - x, other.y - y) < 4 * SIGMA)) continue;
    objects.push({ x, y, across, down: across * (0.6 + random.integer(80) / 100), label });
  }
  return objects.sort((a, b) => b.across - a.across);
}

/** For each pixel, the last of `objects` that covers it, or −1. */
function ownersOf(objects: readonly Ellipse[]): Int32Array {
  const owners = new Int32Array(IMAGE.width * IMAGE.height).fill(-1);
  objects.forEach(({ x, y, across, down }, index) => {
    const last = Math.min(y + down, IMAGE.height - 1);
    for (let row = Math.max(Math.ceil(y - down), 0); row <= last; row++) {
      const half = Math.round(across * Math.sqrt(Math.max(1 - ((row - y) / down) ** 2, 0)));
      const [left, right] = [Math.max(x - half, 0), Math.min(x + half, IMAGE.width)];
      owners.fill(index, row * IMAGE.width + left, row * IMAGE.width + right);
    }
  });
  return owners;
}

/** Every map that post-processing reads, for `count` objects of up to `largest` pixels' radius. */
export function streetEvidence(
  count: number,
  largest: number,
): Required<Omit<Evidence, 'detections' | 'inputSize' | 'tiles'>> & {
  centres: Required<CentreMaps>;
} {
  const random = new Random('instances', count);
  const objects = drawObjects(count, largest, random);
  const owners = ownersOf(objects);
  const stuffAt = (at: number): number => (at < 500 * IMAGE.width ? BUILDING : ROAD);
  const classes = Uint8Array.from(owners, (owner, at) => objects[owner]?.label ?? stuffAt(at));

  const cells = GRID.width * GRID.height;
  const [heat, doubt, metres] = [0, 0, 0].map(() => new Float32Array(cells));
  const offsets = new Float32Array(2 * cells);
  const probabilities = new Float32Array(CLASS_COUNT * cells).fill(0.01);
  const things = objects.filter(({ label }) => label !== ROAD);
  for (let cell = 0; cell < cells; cell++) {
    const [left, top] = [STRIDE * (cell % GRID.width), STRIDE * Math.floor(cell / GRID.width)];
    const [x, y, at] = [left + 1.5, top + 1.5, (top + 1) * IMAGE.width + left + 1];
    const object: Ellipse | undefined = objects[owners[at]];
    const least = things.reduce((d, one) => Math.min(d, (one.x - x) ** 2 + (one.y - y) ** 2), 1e9);
    heat[cell] = Math.exp(-least / (2 * SIGMA ** 2)) * random.normal(0.8, 0.01);
    offsets[2 * cell] = random.normal(object ? object.y - y : 0, 2);
    offsets[2 * cell + 1] = random.normal(object ? object.x - x : 0, 2);
    const isBorder = [STRIDE, STRIDE * IMAGE.width].some(
      (step) => (classes[at + step] ?? classes[at]) !== classes[at],
    );
    doubt[cell] = random.normal(object?.label === ROAD ? 0.7 : isBorder ? 0.45 : 0.15, 0.03);
    metres[cell] = random.normal(object ? 1200 / object.across : 50, 0.5);
    probabilities[cell * CLASS_COUNT + classes[at]] = 0.82;
  }

  const enlarged = (data: Float32Array): ScoreMap => resizeScores({ ...GRID, data }, IMAGE);
  const confidence = enlarged(doubt.map((value) => 1 - value / 2));
  const heads = { ...GRID, stride: STRIDE, heat, offsets, probabilities };
  return {
    outlier: enlarged(doubt),
    entropy: enlarged(doubt.map((value) => 1.2 * value)),
    strength: enlarged(doubt.map((value) => 1 - value)),
    depth: enlarged(metres),
    centres: { ...heads, classes: { ...IMAGE, data: classes }, confidence, things: THINGS },
  };
}
