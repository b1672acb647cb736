import type { Dataset } from '@oodseg/datasets';
import type { RankingScores } from '@oodseg/metrics';
import type { Plan } from './plan.js';

/** The usual agreement of the ranking figures with their exact values. */
const PROMISED_ERROR = 1e-5;

const RANKING_NAMES = { ap: 'AP', auroc: 'AUROC', fpr95: 'FPR95' } as const;

/** A note for each figure that may be further from its exact value than users expect. */
export function errorNotes(maxError: RankingScores['maxError']): string[] {
  return (['ap', 'auroc', 'fpr95'] as const)
    .filter((figure) => maxError[figure] > PROMISED_ERROR)
    .map(
      (figure) =>
        `${RANKING_NAMES[figure]} may be up to ${(100 * maxError[figure]).toPrecision(2)} points ` +
        'from its exact value, because many scores crowd where it is read.',
    );
}

/** What a reader of the figures should know. `rounded` are the files that float32 is too coarse for. */
export function notesOn(
  dataset: Dataset,
  { mismatch, merges, kinds, scoresClasses, findsKnownObjects }: Plan,
  ranking: RankingScores | undefined,
  rounded: readonly string[],
): string[] {
  const notes = [...dataset.notes];
  if (mismatch) {
    notes.push(`Classes are not scored, because they differ: ${mismatch.difference}.`);
  }
  if (merges.length > 0) {
    notes.push(
      `The model's classes are merged into the dataset's, so confidence is not scored: ${merges.join('; ')}.`,
    );
  }
  const hasThings = scoresClasses && dataset.classes.some(({ isThing }) => isThing);
  if (hasThings && kinds.includes('instances') && !findsKnownObjects) {
    notes.push(
      'The model has no trained instance head, so instance AP, PQ and false alarms on known ' +
        'objects are not scored. Its only instances are patches of its outlier map.',
    );
  }
  if (!ranking) {
    if (dataset.classes.length > 0 || !kinds.includes('outlier')) return notes;
    return [...notes, 'No pixel is labelled as an outlier. Check the labels: 255 means void.'];
  }
  if (rounded.length > 0) {
    notes.push(
      `Scores are compared as float32, which ties many that differ in ${rounded.length} of the ` +
        `files, such as ${rounded[0]}: save logits or logarithms, or the figures will be off.`,
    );
  }
  if (!dataset.track) {
    notes.push('Components follow the anomaly track; choose the obstacle track for small objects.');
  }
  return [...notes, ...errorNotes(ranking.maxError)];
}
