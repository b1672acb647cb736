import { readClasses } from '../prediction/formats.js';
import { classMismatch } from './class-match.js';
import type { Evaluation } from './evaluation.js';
import { findPredictions, nothingToScore } from './find-predictions.js';
import { planScoring } from './plan.js';
import { scoreDataset, type ScoringOptions } from './score-dataset.js';
import { openTestSet } from './test-set.js';

/** Options of {@link scorePredictions}. */
export interface ScoreOptions extends ScoringOptions {
  /** The folder of the prediction files. */
  readonly predictions: string;
}

/**
 * Scores the files of any model with every metric that applies: whichever it wrote of
 * `STEM.classes.png`, `STEM.outlier.npy`, `STEM.confidence.npy` and `STEM.instances.json`.
 */
export async function scorePredictions(options: ScoreOptions): Promise<Evaluation> {
  const { predictions, threshold } = options;
  const dataset = await openTestSet(options);
  const filesOf = await findPredictions(predictions, dataset.stems);
  const first = dataset.classes.length > 0 ? filesOf('classes')?.[0] : undefined;
  const legend = first === undefined ? undefined : (await readClasses(first)).legend;
  const plan = planScoring(dataset, legend, first ?? predictions, threshold);

  const found = plan.kinds.flatMap((kind) => {
    const paths = filesOf(kind);
    return paths ? { kind, paths } : [];
  });
  const kinds = found.map(({ kind }) => kind);
  if (kinds.every((kind) => kind === 'confidence')) {
    if (plan.mismatch) throw classMismatch(plan.mismatch);
    throw await nothingToScore(predictions, dataset.stems[0], plan.kinds);
  }
  return scoreDataset(dataset, { ...plan, kinds }, options, (thread, index) => {
    const paths = Object.fromEntries(found.map(({ kind, paths }) => [kind, paths[index]]));
    return thread.call('addFiles', index, paths);
  });
}
