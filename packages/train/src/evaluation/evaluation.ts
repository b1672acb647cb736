import type {
  CalibrationScores,
  DetectionScores,
  InstanceUncertaintyScores,
  Interval,
  OperatingPoint,
  PanopticScores,
  RankingCurves,
  RankingScores,
  Track,
  TrackScores,
  UncertaintyScores,
  WildDashScores,
  ZoneScores,
} from '@oodseg/metrics';
import type { ImageScore } from './worst-images.js';

/** `Value` as JSON holds it: a number that is undefined on the data, or a missing part, is null. */
export type AsJson<Value> = Value extends number | undefined
  ? Exclude<Value, undefined> | null
  : Value extends object
    ? { [Key in keyof Value]: AsJson<Value[Key]> }
    : Value;

/** The headline metrics, each a fraction from 0 to 1. Each is null where it does not apply. */
export interface Figures<Value = number | null> {
  /** The mean class IoU of the class map, with no outlier label merged in. */
  miou: Value;
  /** The same where pixels scored above the outlier threshold count as wrong. */
  mergedMiou: Value;
  iiou: Value;
  categoryMiou: Value;
  categoryIiou: Value;
  pixelAccuracy: Value;
  /** Of outlier pixels, pooled over the images. */
  ap: Value;
  auroc: Value;
  fpr95: Value;
  /** SegmentMeIfYouCan's component metrics. */
  siou: Value;
  ppv: Value;
  meanF1: Value;
  /** Per pixel, with the greatest class probability as confidence and the rest as uncertainty. */
  ece: Value;
  accurateGivenCertain: Value;
  uncertainGivenInaccurate: Value;
  avu: Value;
  separation: Value;
  /** Cityscapes' instance metrics. */
  instanceAp: Value;
  instanceAp50: Value;
  instanceAp100m: Value;
  instanceAp50m: Value;
  pq: Value;
  sq: Value;
  rq: Value;
  /** Per instance, with entropy as uncertainty; `instanceUncertainty` has the rest. */
  instanceEce: Value;
  instanceAvu: Value;
  /** Over all outlier objects; `detection.within` has them by distance. */
  detectionRate: Value;
  iood: Value;
  /** The share of the detected objects of known classes that are flagged as unknown. */
  falseAlarmRate: Value;
  /** The share of all outlier objects that are flagged at the false-alarm rate of `operatingPoint`. */
  unknownsFlagged: Value;
  zoneQuality: Value;
}

/** 95% bootstrap intervals over images, for the main figures that apply. */
export type Intervals = Partial<Figures<Interval>>;

/** What lies behind the figures. A part is undefined where it does not apply. */
export interface Details {
  /** Empty where classes are not scored. */
  classes: Array<
    { name: string } & Record<'iou' | 'iiou' | 'instanceAp' | 'instanceAp50' | 'pq', number>
  >;
  categories: { name: string; iou: number; iiou: number }[];
  /** Pixels, with a row for each true class and a column for each predicted one. */
  confusion: number[][] | undefined;
  intervals: Intervals;
  curves: RankingCurves | undefined;
  ranking: Omit<RankingScores, 'ap' | 'auroc' | 'fpr95' | 'curves'> | undefined;
  components: (TrackScores & { track: Track }) | undefined;
  reliability: CalibrationScores['bins'] | undefined;
  uncertaintyCurves: UncertaintyScores['curves'] | undefined;
  panoptic: Pick<PanopticScores, 'things' | 'stuff'> | undefined;
  detection: DetectionScores | undefined;
  operatingPoint: OperatingPoint | undefined;
  instanceUncertainty: InstanceUncertaintyScores | undefined;
  zones: ZoneScores['zones'] | undefined;
  wilddash: WildDashScores | undefined;
}

/** The result of scoring a dataset, as plain JSON. */
export interface Evaluation extends Figures, AsJson<Details> {
  layout: string;
  split: string | null;
  images: number;
  /** The backend that ran the model, and the name of its outlier score. Null for files. */
  backend: string | null;
  score: string | null;
  /** The five images of the lowest pixel accuracy, then the five of the lowest component F1. */
  worstImages: ImageScore[];
  /** Lines for the user about what was left out or assumed. */
  notes: string[];
}
