import { bootstrap, type BootstrapOptions, type Interval } from '../bootstrap.js';
import type { PixelRanking } from './pixel-ranking.js';
import type { Steps } from './steps.js';
import { falsePositivesAt, Sweep, truePositivesAt, type RankingFigures } from './sweep.js';

/** The pixels that each step of each image adds, in columns, with `order` sorting them by key. */
interface Increments {
  order: Uint32Array;
  keys: number[];
  images: number[];
  positives: number[];
  negatives: number[];
}

function incrementsOf(summaries: readonly Steps[]): Increments {
  const [keys, images, positives, negatives]: number[][] = [[], [], [], []];
  summaries.forEach((steps, image) => {
    for (let step = 0; step < steps.length; step++) {
      keys.push(steps.keys[step]);
      images.push(image);
      positives.push(truePositivesAt(steps, step) - (step && truePositivesAt(steps, step - 1)));
      negatives.push(falsePositivesAt(steps, step) - (step && falsePositivesAt(steps, step - 1)));
    }
  });
  const order = Uint32Array.from(keys.keys()).sort((a, b) => keys[a] - keys[b]);
  return { order, keys, images, positives, negatives };
}

/**
 * Bootstrap intervals of pixel AP, AUROC and FPR95, from one ranking for each image. A draw takes
 * time in proportion to their summed capacity, so make them small: `{ capacity: 1024 }`.
 * Small rankings tie close scores, which biases the figures. Give the whole set's `exact` ones, and
 * each interval is moved by that bias.
 */
export function bootstrapRanking(
  rankings: readonly PixelRanking[],
  options: BootstrapOptions,
  exact?: RankingFigures,
): Record<keyof RankingFigures, Interval> {
  const summaries = rankings.map((ranking) => ranking.summary());
  const { order, ...columns } = incrementsOf(summaries);
  const [keys, positives, negatives] = [columns.keys, columns.positives, columns.negatives].map(
    (column) => Float64Array.from(order, (at) => column[at]),
  );
  const images = order.map((at) => columns.images[at]);

  // Thresholds among negatives alone change no figure, so the sweep stops only around positives.
  const stops = new Uint8Array(keys.length);
  for (let start = 0, end = 0; start < keys.length; start = end) {
    let found = 0;
    while (end < keys.length && keys[end] === keys[start]) found += positives[end++];
    if (found === 0) continue;
    stops[end - 1] = 1;
    if (start > 0) stops[start - 1] = 1;
  }
  stops.fill(1, -1);

  function advanceThrough(sweep: Sweep, weights: Float64Array): void {
    for (let at = 0, found = 0, mistaken = 0; at < stops.length; at++) {
      const weight = weights[images[at]];
      found += weight * positives[at];
      mistaken += weight * negatives[at];
      if (stops[at] === 1) sweep.advance(found, mistaken);
    }
  }

  function figuresOf(drawn: readonly number[]): RankingFigures {
    const weights = new Float64Array(summaries.length);
    let [totalPositives, totalNegatives] = [0, 0];
    for (const image of drawn) {
      weights[image]++;
      totalPositives += summaries[image].totalPositives;
      totalNegatives += summaries[image].totalNegatives;
    }
    const sweep = new Sweep(totalPositives, totalNegatives);
    advanceThrough(sweep, weights);
    return sweep.finish();
  }
  const all = [...summaries.keys()];
  const intervals = bootstrap(all, figuresOf, options);
  if (!exact) return intervals;
  const coarse = figuresOf(all);
  const recentred = (figure: keyof RankingFigures): Interval => {
    const moved = (end: number): number =>
      Math.min(Math.max(exact[figure] + (end - coarse[figure]), 0), 1);
    return { low: moved(intervals[figure].low), high: moved(intervals[figure].high) };
  };
  return { ap: recentred('ap'), auroc: recentred('auroc'), fpr95: recentred('fpr95') };
}
