import type { Track } from '@oodseg/metrics';
import { addTallies, type TalliesState } from './tallies.js';

/** One image's own score, from 0 to 1. */
export interface ImageScore {
  readonly stem: string;
  /** Of its classes, or of its outlier components at the whole set's best threshold. */
  readonly metric: 'pixelAccuracy' | 'meanF1';
  readonly value: number;
}

const KEPT_OF_EACH = 5;

/** Those scores that the tallies of one image define. */
export function imageScores(
  stem: string,
  state: TalliesState,
  track: Track = 'anomaly',
): ImageScore[] {
  const wanted = state.filter(([name]) => name === 'confusion' || name === 'components');
  const { confusion, components } = addTallies({}, wanted);
  const scores: ImageScore[] = [
    { stem, metric: 'pixelAccuracy', value: confusion?.compute().pixelAccuracy ?? NaN },
    { stem, metric: 'meanF1', value: components?.compute()[track].meanF1 ?? NaN },
  ];
  return scores.filter(({ value }) => !Number.isNaN(value));
}

/** The lowest scores of each metric, lowest first, in an order that does not depend on that given. */
export function worstOf(scores: readonly ImageScore[]): ImageScore[] {
  const sorted = scores.toSorted((a, b) => a.value - b.value || (a.stem < b.stem ? -1 : 1));
  return ['pixelAccuracy', 'meanF1'].flatMap((wanted) =>
    sorted.filter(({ metric }) => metric === wanted).slice(0, KEPT_OF_EACH),
  );
}
