import type { ClassInfo } from '@oodseg/core';
import type { RankingScores, Track } from '@oodseg/metrics';
import type { AsJson, Details, Figures, Intervals } from './evaluation.js';
import type { Tallies } from './tallies.js';

/** Everything that a run has counted. */
export interface Counted {
  readonly tallies: Tallies;
  readonly classes: readonly ClassInfo[];
  /** Undefined if there were no scores, or no outlier pixels to rank. */
  readonly ranking: RankingScores | undefined;
  readonly track: Track;
  readonly falseAlarmRate: number;
  readonly intervals: Intervals;
}

function asJson<Value>(value: Value): AsJson<Value> {
  return JSON.parse(JSON.stringify(value, (_, part: unknown) => part ?? null)) as AsJson<Value>;
}

function named<Row extends { name: string }>(
  rows: readonly Row[] | undefined,
  wanted: string,
): Row | undefined {
  return rows?.find(({ name }) => name === wanted);
}

/** Computes every accumulator and lays the results out under their JSON keys. */
export function summarise(counted: Counted): Figures & AsJson<Details> {
  const { tallies, classes, ranking, track, intervals } = counted;
  const iou = tallies.confusion?.compute();
  const categoryIou = tallies.confusion?.computeCategories(classes);
  const iiou = tallies.instanceIou?.compute();
  const components = tallies.components?.compute()[track];
  const calibration = tallies.calibration?.compute();
  const uncertainty = tallies.uncertainty?.compute();
  const instanceAp = tallies.instanceAp?.compute();
  const panoptic = tallies.panoptic?.compute();
  const detection = tallies.detection?.compute();
  const operatingPoint = tallies.detection?.atFalseAlarmRate(counted.falseAlarmRate);
  const instanceUncertainty = tallies.instanceUncertainty?.compute();
  const zones = tallies.zones?.compute();

  const figures: Figures<number | undefined> = {
    miou: iou?.miou,
    mergedMiou: tallies.mergedConfusion?.compute().miou,
    iiou: iiou?.meanIiou,
    categoryMiou: categoryIou?.miou,
    categoryIiou: iiou?.categoryMeanIiou,
    pixelAccuracy: iou?.pixelAccuracy,
    ap: ranking?.ap,
    auroc: ranking?.auroc,
    fpr95: ranking?.fpr95,
    siou: components?.siou,
    ppv: components?.ppv,
    meanF1: components?.meanF1,
    ece: calibration?.ece,
    accurateGivenCertain: uncertainty?.accurateGivenCertain,
    uncertainGivenInaccurate: uncertainty?.uncertainGivenInaccurate,
    avu: uncertainty?.avu,
    separation: uncertainty?.separation,
    instanceAp: instanceAp?.ap,
    instanceAp50: instanceAp?.ap50,
    instanceAp100m: instanceAp?.ap100m,
    instanceAp50m: instanceAp?.ap50m,
    pq: panoptic?.pq,
    sq: panoptic?.sq,
    rq: panoptic?.rq,
    instanceEce: instanceUncertainty?.ece,
    instanceAvu: instanceUncertainty?.avu,
    detectionRate: detection?.detectionRate,
    iood: detection?.iood,
    falseAlarmRate: detection?.falseAlarmRate,
    unknownsFlagged: operatingPoint?.unknownsFlagged,
    zoneQuality: zones?.quality,
  };
  const matrix = tallies.confusion;
  const details: Details = {
    classes: (iou || instanceAp ? classes : []).map(({ name }, label) => ({
      name,
      iou: iou?.iou[label] ?? NaN,
      iiou: iiou?.iiou[label] ?? NaN,
      instanceAp: named(instanceAp?.classes, name)?.ap ?? NaN,
      instanceAp50: named(instanceAp?.classes, name)?.ap50 ?? NaN,
      pq: panoptic?.classes[label].pq ?? NaN,
    })),
    categories: (categoryIou?.categories ?? []).map((category) => ({
      ...category,
      iiou: named(iiou?.categories, category.name)?.iiou ?? NaN,
    })),
    confusion: matrix && classes.map((_, truth) => classes.map((_, at) => matrix.count(truth, at))),
    intervals,
    curves: ranking?.curves,
    ranking: ranking && {
      bestF1: ranking.bestF1,
      bestF1Threshold: ranking.bestF1Threshold,
      positives: ranking.positives,
      negatives: ranking.negatives,
      exact: ranking.exact,
      maxError: ranking.maxError,
    },
    components: components && { track, ...components },
    reliability: calibration?.bins,
    uncertaintyCurves: uncertainty?.curves,
    panoptic: panoptic && { things: panoptic.things, stuff: panoptic.stuff },
    detection,
    operatingPoint,
    instanceUncertainty,
    zones: zones?.zones,
    wilddash: tallies.wilddash?.compute(),
  };
  return asJson({ ...figures, ...details });
}
