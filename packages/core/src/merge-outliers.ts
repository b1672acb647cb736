import { InputError } from './errors.js';
import { OUTLIER_LABEL } from './labels.js';
import { formatSize, sameSize, type LabelMap, type ScoreMap } from './maps.js';

/** A copy of `classes` with `OUTLIER_LABEL` wherever the score is above `threshold`. */
export function mergeOutliers(classes: LabelMap, scores: ScoreMap, threshold = 0.5): LabelMap {
  if (!sameSize(classes, scores)) {
    throw new InputError(
      `The classes are ${formatSize(classes)} and the scores ${formatSize(scores)}: resize one to the other.`,
    );
  }
  const data = new Uint8Array(classes.data);
  for (let at = 0; at < data.length; at++) {
    if (scores.data[at] > threshold) data[at] = OUTLIER_LABEL;
  }
  return { width: classes.width, height: classes.height, data };
}
