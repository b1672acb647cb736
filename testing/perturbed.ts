// Imperfect predictions made from the truth, for the tests and the benchmark of scoring.
import { encodeRegions, OUTLIER_LABEL, type Random } from '@oodseg/core';
import type { LabelMap, PixelMap, PredictedInstance, ScoreMap, Size, Truth } from '@oodseg/core';

/** `map` moved a little, along a wave so that no two borders move alike. */
function displaced<Data extends Uint8Array | Int32Array>(
  map: PixelMap<Data>,
  random: Random,
): PixelMap<Data> {
  const { width, height } = map;
  const data = map.data.slice() as Data;
  const [reach, phase] = [random.uniform(0.001, 0.004) * width, random.uniform(0, 7)];
  for (let y = 0; y < height; y++) {
    const shift = Math.round(reach * Math.sin(phase + (20 * y) / height));
    const row = Math.min(y + Math.round(reach / 2), height - 1) * width;
    for (let x = 0; x < width; x++) {
      data[y * width + x] = map.data[row + Math.min(Math.max(x + shift, 0), width - 1)];
    }
  }
  return { width, height, data };
}

/** Fills an ellipse, somewhere, with `value`. */
function blot(map: PixelMap<Uint8Array | Int32Array>, value: number, random: Random): void {
  const { width, height } = map;
  const [x, y] = [random.integer(width), random.integer(height)];
  const [across, down] = [width, height].map((side) => random.uniform(0.004, 0.04) * side + 1);
  for (let row = Math.max(Math.ceil(y - down), 0); row < Math.min(y + down, height); row++) {
    const half = Math.round(across * Math.sqrt(Math.max(1 - ((row - y) / down) ** 2, 0)));
    const start = row * width;
    map.data.fill(value, start + Math.max(x - half, 0), start + Math.min(x + half, width));
  }
}

/** A class for every pixel: mostly the true one, with loose borders and some wrong patches. */
export function perturbedClasses(labels: LabelMap, classCount: number, random: Random): LabelMap {
  const classes = displaced(labels, random);
  const filler = random.integer(classCount);
  classes.data.forEach((label, at) => label < classCount || (classes.data[at] = filler));
  for (let count = 0; count < 30; count++) blot(classes, random.integer(classCount), random);
  return classes;
}

/** Noisy probabilities that are high on most outliers, and on a few patches besides. */
export function perturbedScores(labels: LabelMap, random: Random): ScoreMap {
  const marked = displaced(labels, random);
  for (let count = 0; count < 6; count++) blot(marked, OUTLIER_LABEL, random);
  for (let count = 0; count < 20; count++) blot(marked, 0, random);
  const data = new Float32Array(marked.data.length);
  for (let at = 0; at < data.length; at++) {
    const logit = (marked.data[at] === OUTLIER_LABEL ? 2 : -3) + random.uniform(-2, 2);
    data[at] = 1 / (1 + Math.exp(-logit));
  }
  return { ...marked, data };
}

function strayInstances(
  size: Size,
  labels: readonly number[],
  random: Random,
): PredictedInstance[] {
  const regions = { ...size, data: new Int32Array(size.width * size.height) };
  for (const region of [1, 2, 3]) blot(regions, region, random);
  return encodeRegions(regions, 3).map((mask) => ({
    mask,
    label: random.pick(labels),
    confidence: random.uniform(0, 0.7),
  }));
}

/** The true objects with loose borders: some missed, doubled or mislabelled, and a few made up. */
export function perturbedInstances(
  { labels, instances }: Truth,
  thingLabels: readonly number[],
  random: Random,
): PredictedInstance[] {
  const { width, height } = labels;
  const ids = instances?.data ?? new Int32Array(width * height);
  const objects = new Map<number, { region: number; label: number }>();
  const regions = ids.map((id, at) => {
    if (id === 0 || labels.data[at] > OUTLIER_LABEL) return 0;
    const object = objects.get(id) ?? { region: objects.size + 1, label: labels.data[at] };
    objects.set(id, object);
    return object.region;
  });
  const masks = encodeRegions(displaced({ width, height, data: regions }, random), objects.size);
  const found = [...objects.values()].flatMap(({ region, label }) =>
    Array.from({ length: random.pick([0, 1, 1, 1, 1, 1, 1, 2]) }, () => ({
      mask: masks[region - 1],
      label: random.chance(0.1) ? random.pick(thingLabels) : label,
      confidence: random.uniform(0.3, 1),
    })),
  );
  return [...found, ...strayInstances({ width, height }, thingLabels, random)];
}
