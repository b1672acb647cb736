import { IGNORE_LABEL, InputError, OUTLIER_LABEL, type PredictedInstance } from '@oodseg/core';
import type { Accumulator } from '../accumulator.js';
import { append, meanOfDefined, shareOf, sum } from '../arithmetic.js';
import { histogramOf, type Histogram } from '../histogram.js';
import { separationOf } from '../uncertainty.js';
import { MATCHING_IOU } from './overlaps.js';
import type { InstanceOverlaps, PlacedInstance, TrueSegment } from './overlaps.js';

const METRES = [25, 50, 100];

/** How unknown objects fare, among some of the true objects. */
export interface DetectionFigures {
  /** How many true outlier objects there are. */
  objects: number;
  /** The share of them that some instance, of any class, covers with an IoU of 0.5 or more. */
  detectionRate: number;
  /** The share of the detected ones that are flagged as out of domain. */
  iood: number;
  /** The mean outlier score of the detected ones: `outlierScore`, else 1 − strength, else entropy. */
  meanOutlierScore: number;
  /** How many objects of known classes were detected. */
  knownObjects: number;
  /** The share of those that are flagged. */
  falseAlarmRate: number;
}

/** The figures over all objects, whether or not their distance is known. */
export interface DetectionScores extends DetectionFigures {
  /** Over the objects whose median true depth is at most 25, 50 and 100 m. */
  within: (DetectionFigures & { metres: number })[];
  /** Flagged instances that lie mostly on inlier pixels, be there an object or not, per image. */
  falseAlarmsPerImage: number;
  /** The Wasserstein distance between the entropies of detected known and unknown objects. */
  separation: number;
  /** The same by Dirichlet strength. */
  strengthSeparation: number;
  /** Of the outlier scores of the detected objects. */
  histogram: Histogram<'known' | 'unknown'>;
}

/** What flagging by outlier score achieves when at most `allowed` of known objects may be flagged. */
export interface OperatingPoint {
  allowed: number;
  /** The lowest such threshold. An instance is flagged if its outlier score is above it. */
  threshold: number;
  /** The share of all true outlier objects that are detected and flagged. */
  unknownsFlagged: number;
  /** The share of the detected ones that are flagged. */
  iood: number;
}

/** What the instance that covers an object best says of it. */
export interface Detection extends Pick<
  PredictedInstance,
  'outlierScore' | 'entropy' | 'strength'
> {
  flagged: boolean;
}

/** One object. */
export interface ObjectRecord {
  isOutlier: boolean;
  distance?: number;
  /** Absent if no instance covers it enough. */
  detection?: Detection;
}

/** A serialised `OutlierDetection`. */
export interface OutlierDetectionState {
  images: number;
  falseAlarms: number;
  records: ObjectRecord[];
}

/** Options of {@link OutlierDetection.update}. */
export interface DetectionOptions {
  /**
   * The known objects on which false alarms are counted. `labelled` (default): the true ones.
   * `predicted`: the instances of a known class that lie mostly on inlier pixels, for truth that
   * numbers none, as in the anomaly benchmarks.
   */
  readonly knownObjects?: 'labelled' | 'predicted';
}

function detectionBy(instance: PredictedInstance): Detection {
  const { label, outOfDomain = label === OUTLIER_LABEL, strength, entropy } = instance;
  const { outlierScore = strength === undefined ? entropy : 1 - strength } = instance;
  return { flagged: outOfDomain, outlierScore, entropy, strength };
}

function isOnInliers({ area, overlaps }: PlacedInstance): boolean {
  const inliers = overlaps.filter(({ segment }) => segment.label < OUTLIER_LABEL);
  return sum(inliers.map(({ pixels }) => pixels)) > area / 2;
}

function detected(records: readonly ObjectRecord[], areOutliers: boolean): Detection[] {
  // `flatMap` would take most of a bootstrap's time.
  const detections: Detection[] = [];
  for (const { isOutlier, detection } of records) {
    if (detection && isOutlier === areOutliers) detections.push(detection);
  }
  return detections;
}

function scoresOf(records: readonly ObjectRecord[], areOutliers: boolean): number[] {
  return detected(records, areOutliers)
    .map(({ outlierScore }) => outlierScore)
    .filter((score) => score !== undefined);
}

function figuresOf(records: readonly ObjectRecord[]): DetectionFigures {
  const objects = records.filter(({ isOutlier }) => isOutlier).length;
  const [outliers, inliers] = [detected(records, true), detected(records, false)];
  return {
    objects,
    detectionRate: outliers.length / objects,
    iood: shareOf(outliers, ({ flagged }) => flagged),
    meanOutlierScore: meanOfDefined(scoresOf(records, true)),
    knownObjects: inliers.length,
    falseAlarmRate: shareOf(inliers, ({ flagged }) => flagged),
  };
}

function separationBy(records: readonly ObjectRecord[], field: 'entropy' | 'strength'): number {
  return separationOf(
    records.flatMap(({ isOutlier, detection }) => {
      const value = detection?.[field];
      return value === undefined ? [] : { value, accurate: !isOutlier, count: 1 };
    }),
  );
}

/** Refuses a rate that `OutlierDetection.atFalseAlarmRate` cannot work with. */
export function checkFalseAlarmRate(rate: number): void {
  if (rate >= 0 && rate < 1) return;
  throw new InputError(
    `falseAlarmRate is ${rate}: give a fraction from 0 to under 1, such as 0.05.`,
  );
}

/**
 * Detection rate and iOOD (Hammam et al. 2023). Where the truth does not number outlier objects,
 * each 8-connected patch of outlier pixels is one.
 */
export class OutlierDetection implements Accumulator<DetectionScores, OutlierDetectionState> {
  private readonly state: OutlierDetectionState = { images: 0, falseAlarms: 0, records: [] };

  static restore(state: OutlierDetectionState): OutlierDetection {
    return new OutlierDetection().add(state);
  }

  /** Adds one image, as `instanceOverlaps` describes it. */
  update(
    { segments, predictions }: InstanceOverlaps,
    { knownObjects = 'labelled' }: DetectionOptions = {},
  ): this {
    const best = new Map<TrueSegment, { instance: PredictedInstance; iou: number }>();
    for (const instance of predictions) {
      for (const { segment, iou } of instance.overlaps) {
        if (iou >= MATCHING_IOU && iou > (best.get(segment)?.iou ?? 0))
          best.set(segment, { instance, iou });
      }
    }
    const records: ObjectRecord[] = [];
    for (const segment of segments) {
      const isOutlier = segment.label === OUTLIER_LABEL;
      if (!segment.isObject || segment.label === IGNORE_LABEL) continue;
      if (!isOutlier && knownObjects === 'predicted') continue;
      const match = best.get(segment);
      const detection = match && detectionBy(match.instance);
      records.push({ isOutlier, distance: segment.distance, detection });
    }
    const onInliers = predictions.filter(isOnInliers);
    for (const instance of knownObjects === 'predicted' ? onInliers : []) {
      if (instance.label !== OUTLIER_LABEL)
        records.push({ isOutlier: false, detection: detectionBy(instance) });
    }
    const falseAlarms = onInliers.filter((instance) => detectionBy(instance).flagged).length;
    return this.add({ images: 1, falseAlarms, records });
  }

  merge(other: OutlierDetection): this {
    return this.add(other.state);
  }

  /** The part of `compute` that is quick enough for every draw of a bootstrap. */
  overall(): DetectionFigures {
    return figuresOf(this.state.records);
  }

  compute(): DetectionScores {
    const { images, falseAlarms, records } = this.state;
    return {
      ...this.overall(),
      within: METRES.map((metres) => ({
        metres,
        ...figuresOf(records.filter(({ distance = Infinity }) => distance <= metres)),
      })),
      falseAlarmsPerImage: falseAlarms / images,
      separation: separationBy(records, 'entropy'),
      strengthSeparation: separationBy(records, 'strength'),
      histogram: histogramOf({ known: scoresOf(records, false), unknown: scoresOf(records, true) }),
    };
  }

  /**
   * Flags the instances anew by their outlier scores, so that at most the share `allowed` of the
   * detected known objects is flagged. It puts models with different thresholds on one footing.
   * The figures are NaN if no known object has a score.
   */
  atFalseAlarmRate(allowed: number): OperatingPoint {
    checkFalseAlarmRate(allowed);
    const { records } = this.state;
    const known = Float64Array.from(scoresOf(records, false)).sort().reverse();
    // 0.29 · 100 rounds to just under 29.
    const threshold = known.at(
      Math.min(Math.floor(allowed * known.length + 1e-9), known.length - 1),
    );
    if (threshold === undefined)
      return { allowed, threshold: NaN, unknownsFlagged: NaN, iood: NaN };
    const flagged = scoresOf(records, true).filter((score) => score > threshold).length;
    return {
      allowed,
      threshold,
      unknownsFlagged: flagged / records.filter(({ isOutlier }) => isOutlier).length,
      iood: flagged / detected(records, true).length,
    };
  }

  serialise(): OutlierDetectionState {
    return structuredClone(this.state);
  }

  private add({ images, falseAlarms, records }: OutlierDetectionState): this {
    this.state.images += images;
    this.state.falseAlarms += falseAlarms;
    append(this.state.records, records);
    return this;
  }
}
