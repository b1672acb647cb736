import { IGNORE_LABEL, OUTLIER_LABEL, type PredictedInstance } from '@oodseg/core';
import type { Accumulator } from '../accumulator.js';
import { append, meanOfDefined, shareOf } from '../arithmetic.js';
import { MATCHING_IOU, type InstanceOverlaps, type TrueSegment } from './overlaps.js';

const METRES = [25, 50, 100];

/** How unknown objects fare, among some of the true objects. */
export interface DetectionFigures {
  /** How many true outlier objects there are. */
  objects: number;
  /** The share of them that some instance, of any class, covers with an IoU of 0.5 or more. */
  detectionRate: number;
  /** The share of the detected ones that are flagged as out of domain. */
  iood: number;
  /** The mean outlier score of the detected ones: 1 − strength, or else entropy. */
  meanOutlierScore: number;
  /** The share of the detected objects of known classes that are flagged. */
  falseAlarmRate: number;
}

/** The figures over all objects, whether or not their distance is known. */
export interface DetectionScores extends DetectionFigures {
  /** Over the objects whose median true depth is at most 25, 50 and 100 m. */
  within: (DetectionFigures & { metres: number })[];
}

/** One true object. A serialised `OutlierDetection` is a list of these. */
export interface ObjectRecord {
  isOutlier: boolean;
  distance?: number;
  /** About the instance that covers it best, if one covers it enough. */
  detection?: { flagged: boolean; outlierScore?: number };
}

function detectionBy(instance: PredictedInstance): ObjectRecord['detection'] {
  const { label, outOfDomain = label === OUTLIER_LABEL, strength, entropy } = instance;
  return { flagged: outOfDomain, outlierScore: strength === undefined ? entropy : 1 - strength };
}

function figuresOf(records: readonly ObjectRecord[]): DetectionFigures {
  const objects = records.filter(({ isOutlier }) => isOutlier).length;
  const [outliers, inliers] = [true, false].map((wanted) =>
    records.flatMap(({ isOutlier, detection }) => (isOutlier === wanted && detection) || []),
  );
  return {
    objects,
    detectionRate: outliers.length / objects,
    iood: shareOf(outliers, ({ flagged }) => flagged),
    meanOutlierScore: meanOfDefined(outliers.map(({ outlierScore }) => outlierScore ?? NaN)),
    falseAlarmRate: shareOf(inliers, ({ flagged }) => flagged),
  };
}

/**
 * Detection rate and iOOD (Hammam et al. 2023). Where the truth does not number outlier objects,
 * each 8-connected patch of outlier pixels is one.
 */
export class OutlierDetection implements Accumulator<DetectionScores, ObjectRecord[]> {
  private readonly records: ObjectRecord[] = [];

  static restore(state: readonly ObjectRecord[]): OutlierDetection {
    const detection = new OutlierDetection();
    append(detection.records, state);
    return detection;
  }

  /** Adds one image, as `instanceOverlaps` describes it. */
  update({ segments, predictions }: InstanceOverlaps): this {
    const best = new Map<TrueSegment, { instance: PredictedInstance; iou: number }>();
    for (const instance of predictions) {
      for (const { segment, iou } of instance.overlaps) {
        if (iou >= MATCHING_IOU && iou > (best.get(segment)?.iou ?? 0))
          best.set(segment, { instance, iou });
      }
    }
    for (const segment of segments) {
      if (!segment.isObject || segment.label === IGNORE_LABEL) continue;
      const match = best.get(segment);
      this.records.push({
        isOutlier: segment.label === OUTLIER_LABEL,
        distance: segment.distance,
        detection: match && detectionBy(match.instance),
      });
    }
    return this;
  }

  merge(other: OutlierDetection): this {
    append(this.records, other.records);
    return this;
  }

  compute(): DetectionScores {
    const within = METRES.map((metres) => ({
      metres,
      ...figuresOf(this.records.filter(({ distance = Infinity }) => distance <= metres)),
    }));
    return { ...figuresOf(this.records), within };
  }

  serialise(): ObjectRecord[] {
    return structuredClone(this.records);
  }
}
