import { OUTLIER_LABEL, type LabelMap, type Random, type ScoreMap } from '@oodseg/core';

/** The score of a pixel. `progress` runs from 0 to 1 over the images of a set. */
export type Draw = (random: Random, positive: boolean, progress: number) => number;

/** Near enough to a normal, and cheaper. */
const bell = (random: Random, mean = 0): number =>
  mean + 2 * (random.uniform() + random.uniform() + random.uniform() - 1.5);

const logit: Draw = (random, positive) => bell(random, positive ? 2 : 0);

const word = new Uint32Array(1);
const asFloat = new Float32Array(word.buffer);

/** Distributions that defeat fixed bins, a fitted range, or a summary that settles early. */
export const SCORE_CASES: Record<string, Draw> = {
  logits: logit,
  probabilities: (random, positive) => 1 / (1 + Math.exp(8 - 4 * logit(random, positive, 0))),
  'crowded near 1': (random, positive) => 1 - 1e-5 * Math.exp(-logit(random, positive, 0)),
  huge: (random, positive) => 3e37 * logit(random, positive, 0),
  denormal: (random, positive) => 1e-40 * logit(random, positive, 0),
  'signed zeros and ties': (random, positive) => Math.round(logit(random, positive, 0)),
  'any bits': (random) => {
    word[0] = random.integer(0x7f800000) + (random.chance(0.5) ? 2 ** 31 : 0);
    return asFloat[0];
  },
  'cluster and far outliers': (random, positive) =>
    random.chance(0.01) ? 1e30 * bell(random) : 100 + 0.01 * logit(random, positive, 0),
  'one heavy tie': (random, positive) => Math.max(0.5, logit(random, positive, 0)),
  'missed positives': (random, positive) => bell(random, positive && random.chance(0.92) ? 7 : 0),
  rising: (random, positive, progress) => logit(random, positive, 0) + 10 * progress,
  'falling clusters': (random, positive, progress) =>
    Math.exp(-60 * progress + 0.05 * logit(random, positive, 0)),
  narrowing: (random, positive, progress) => logit(random, positive, 0) * 1e-20 ** progress,
  widening: (random, positive, progress) => logit(random, positive, 0) * 1e20 ** progress,
};

/** The hardest order for FPR95: negatives crowd, late, at the score that 95% of positives reach. */
export const lateCrowd: Draw = (random, positive, progress) =>
  progress < 0.8 || positive ? logit(random, positive, 0) : 0.339 + 0.01 * bell(random);

/** One image of a set, as a single row. */
export function drawImage(
  draw: Draw,
  {
    random,
    pixels,
    share,
    progress,
  }: { random: Random; pixels: number; share: number; progress: number },
): [ScoreMap, LabelMap] {
  const [scores, labels] = [new Float32Array(pixels), new Uint8Array(pixels)];
  for (let at = 0; at < pixels; at++) {
    const positive = random.chance(share);
    labels[at] = positive ? OUTLIER_LABEL : 0;
    scores[at] = draw(random, positive, progress);
  }
  return [
    { width: pixels, height: 1, data: scores },
    { width: pixels, height: 1, data: labels },
  ];
}

/** The three figures from the fully sorted scores, by counting for each positive. */
export function sortedFigures(images: readonly (readonly [ScoreMap, LabelMap])[]) {
  const [positives, negatives] = [true, false].map((wanted) => {
    const all = new Float32Array(images.reduce((total, [{ data }]) => total + data.length, 0));
    let count = 0;
    for (const [{ data }, { data: labels }] of images) {
      for (let at = 0; at < data.length; at++) {
        if (wanted ? labels[at] === OUTLIER_LABEL : labels[at] < OUTLIER_LABEL)
          all[count++] = data[at];
      }
    }
    return all.subarray(0, count).sort();
  });
  const [p, n] = [positives.length, negatives.length];
  let [ap, wins, fpr95, below, notAbove, first] = [0, 0, NaN, 0, 0, 0];
  for (let at = 0; at < p; at++) {
    const score = positives[at];
    while (positives[first] < score) first++;
    while (below < n && negatives[below] < score) below++;
    while (notAbove < n && negatives[notAbove] <= score) notAbove++;
    ap += (p - first) / (p - first + n - below);
    wins += (below + notAbove) / 2;
    if ((p - first) / p >= 0.95) fpr95 = (n - below) / n;
  }
  return { ap: ap / p, auroc: wins / (p * n), fpr95 };
}
