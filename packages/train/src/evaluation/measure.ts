import { formatSize, InputError, mergeOutliers, sameSize } from '@oodseg/core';
import type { ClassInfo, LabelMap, PredictedInstance, ScoreMap, Truth } from '@oodseg/core';
import type { Grading } from '@oodseg/datasets';
import {
  checkScores,
  ConfusionMatrix,
  InstanceAp,
  InstanceIou,
  instanceOverlaps,
  InstanceUncertainty,
  OutlierDetection,
  panopticOf,
  PanopticQuality,
  PixelCalibration,
  PixelUncertainty,
  WildDashMetrics,
  ZoneQuality,
} from '@oodseg/metrics';
import type { AnyPrediction, Kind } from '../prediction/formats.js';
import type { Tallies } from './tallies.js';

/** One image, and all that its metrics depend on. */
export interface Frame {
  readonly truth: Truth;
  readonly prediction: AnyPrediction;
  /** Empty where classes are not scored. */
  readonly classes: readonly ClassInfo[];
  /** Whether instances of known classes were looked for. */
  readonly findsKnownObjects: boolean;
  /** Above this score, a pixel's class is replaced by the outlier label. */
  readonly threshold?: number;
  readonly grading?: Grading;
  /** What an error calls each part of the prediction. */
  nameOf(kind: Kind): string;
}

function checkSizes({ truth, prediction, nameOf }: Frame): void {
  for (const kind of ['classes', 'outlier', 'confidence'] as const) {
    const map = prediction[kind];
    if (!map || sameSize(map, truth.labels)) continue;
    throw new InputError(
      `${nameOf(kind)} is ${formatSize(map)} but its labels are ${formatSize(truth.labels)}: ` +
        'save predictions at the size of the labels.',
    );
  }
}

function withOutliers(
  classes: LabelMap,
  scores: ScoreMap,
  threshold: number,
  name: string,
): LabelMap {
  checkScores(name, scores);
  return mergeOutliers(classes, scores, threshold);
}

function measureClasses(frame: Frame, predicted: LabelMap): Tallies {
  const { truth, prediction, classes, threshold, grading, nameOf } = frame;
  const name = nameOf('classes');
  const confusionOf = (map: LabelMap): ConfusionMatrix =>
    new ConfusionMatrix(classes.length).update(truth.labels, map, name);

  const instanceIou = truth.instances && new InstanceIou(classes).update(truth, predicted, name);
  const confusion = instanceIou?.confusion ?? confusionOf(predicted);
  const merged =
    prediction.outlier && threshold !== undefined
      ? withOutliers(predicted, prediction.outlier, threshold, nameOf('outlier'))
      : undefined;
  const tags = grading && { negative: grading.isNegative, hazards: grading.hazards };
  return {
    confusion,
    instanceIou,
    mergedConfusion: merged && confusionOf(merged),
    wilddash:
      tags &&
      new WildDashMetrics(classes.length).update(truth.labels, merged ?? predicted, tags, name),
  };
}

function measureConfidence(frame: Frame, predicted: LabelMap, confidence: ScoreMap): Tallies {
  const [{ labels }, name] = [frame.truth, frame.nameOf('confidence')];
  const data = new Float32Array(confidence.data.length);
  for (let at = 0; at < data.length; at++) data[at] = 1 - confidence.data[at];
  return {
    calibration: new PixelCalibration().update(confidence, labels, predicted, name),
    uncertainty: new PixelUncertainty().update({ ...confidence, data }, labels, predicted, name),
  };
}

function measureInstances(frame: Frame, instances: readonly PredictedInstance[]): Tallies {
  const { truth, prediction, classes } = frame;
  const name = frame.nameOf('instances');
  const overlaps = instanceOverlaps(truth, instances, name);
  if (classes.length === 0 || !truth.instances || !frame.findsKnownObjects) {
    return { detection: new OutlierDetection().update(overlaps, { knownObjects: 'predicted' }) };
  }
  return {
    detection: new OutlierDetection().update(overlaps),
    instanceAp: new InstanceAp(classes).update(overlaps),
    instanceUncertainty: new InstanceUncertainty().update(overlaps),
    zones: new ZoneQuality().update(overlaps),
    panoptic:
      prediction.classes &&
      new PanopticQuality(classes).update(
        truth,
        panopticOf(prediction.classes, instances, name),
        name,
      ),
  };
}

/** Every metric that applies to the frame and needs no knowledge of the other frames. */
export function measureFrame(frame: Frame): Tallies {
  checkSizes(frame);
  const { classes, confidence, instances } = frame.prediction;
  return {
    ...(classes && measureClasses(frame, classes)),
    ...(classes && confidence && measureConfidence(frame, classes, confidence)),
    ...(instances && measureInstances(frame, instances)),
  };
}
