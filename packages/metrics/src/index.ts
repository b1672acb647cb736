export type { Accumulator } from './accumulator.js';
export * from './bootstrap.js';
export { PixelCalibration, type CalibrationScores } from './calibration.js';
export * from './component-metrics.js';
export {
  ConfusionMatrix,
  type CategoryScores,
  type ConfusionMatrixState,
  type IouScores,
  type Outcomes,
} from './confusion-matrix.js';
export type { Histogram } from './histogram.js';
export * from './instance-iou.js';
export * from './instances/instance-ap.js';
export * from './instances/instance-uncertainty.js';
export {
  type DetectionFigures,
  type DetectionScores,
  type OperatingPoint,
  type Detection,
  type ObjectRecord,
  type OutlierDetectionState,
  type DetectionOptions,
  OutlierDetection,
} from './instances/outlier-detection.js';
/** @internal */
export { checkFalseAlarmRate } from './instances/outlier-detection.js';
export {
  instanceOverlaps,
  type InstanceOverlaps,
  type PlacedInstance,
  type TrueSegment,
} from './instances/overlaps.js';
export * from './instances/panoptic-quality.js';
export * from './instances/zone-quality.js';
export * from './ranking/bootstrap-ranking.js';
export type { RankingCurves } from './ranking/curves.js';
export * from './ranking/pixel-ranking.js';
export type { RankingFigures } from './ranking/sweep.js';
export { PixelUncertainty, type UncertaintyRates, type UncertaintyScores } from './uncertainty.js';
export * from './wilddash.js';
/** @internal */
export { checkScores } from './checks.js';
