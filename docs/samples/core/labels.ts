// Mark the outliers in a class map
import {
  IGNORE_LABEL,
  markOutliers,
  mergeOutliers,
  OUTLIER_LABEL,
  type LabelMap,
  type ScoreMap,
} from '@oodseg/core';

const classes: LabelMap = { width: 3, height: 1, data: Uint8Array.of(0, 13, IGNORE_LABEL) };
const scores: ScoreMap = { width: 3, height: 1, data: Float32Array.of(0.1, 0.9, 0) };

const merged = mergeOutliers(classes, scores, 0.5);
console.log(merged.data); // 0, 254, 255
console.log(merged.data.indexOf(OUTLIER_LABEL)); // 1

markOutliers(classes, scores, 0.05); // The same in place
console.log(classes.data); // 254, 254, 255
