import type { Dataset } from '@oodseg/datasets';
import type { Kind } from '../prediction/formats.js';
import type { Legend } from '../prediction/legend.js';
import { classDifference, classMismatch, matchClasses, type Mismatch } from './class-match.js';

/** What can be scored, given a dataset and what is known of the model. */
export interface Plan {
  /** The parts of a prediction that some metric uses. */
  readonly kinds: readonly Kind[];
  readonly scoresClasses: boolean;
  /** False for a model without a trained instance head, whose only instances are outliers. */
  readonly findsKnownObjects: boolean;
  /** Above this score, a pixel counts as an outlier in `mergedMiou` and WildDash's scores. */
  readonly threshold?: number;
  /** Each of the dataset's classes that covers several of the model's, with their names. */
  readonly merges: readonly string[];
  /** Set if only outliers are scored because the model has other classes than the dataset. */
  readonly mismatch?: Mismatch;
}

/** `subject` names the model in errors. `threshold` overrides the legend's. */
export function planScoring(
  dataset: Dataset,
  legend: Legend | undefined,
  subject: string,
  threshold = legend?.outlierThreshold,
): Plan {
  const hasClasses = dataset.classes.length > 0;
  const groups = legend && matchClasses(legend.classes, dataset);
  const difference = hasClasses && legend && !groups && classDifference(legend.classes, dataset);
  if (difference && !dataset.hasOutliers) throw classMismatch({ subject, difference });
  const scoresClasses = hasClasses && !difference;
  const merges = (groups ?? []).flatMap((group, label) => {
    const names = group.map((at) => legend?.classes[at]).join(', ');
    return group.length > 1 ? `${dataset.classes[label].name} (${names})` : [];
  });
  const isUsed: Record<Kind, boolean> = {
    classes: scoresClasses,
    outlier: dataset.hasOutliers || threshold !== undefined,
    // The confidence in one class is too low for a group of them.
    confidence: scoresClasses && merges.length === 0,
    instances: true,
  };
  return {
    kinds: (Object.keys(isUsed) as Kind[]).filter((kind) => isUsed[kind]),
    scoresClasses,
    findsKnownObjects: legend?.findsKnownObjects ?? true,
    threshold,
    merges,
    mismatch: difference ? { subject, difference } : undefined,
  };
}
