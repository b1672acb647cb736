// Each metric on one image, beside a copy of the maps that it reads.
import { Random, resizeLabels, resizeScores, thingLabels } from '@oodseg/core';
import type { LabelMap, PredictedInstance, ScoreMap, Size, Truth } from '@oodseg/core';
import { SCENE_CLASSES, SCENE_SIZE } from '@oodseg/datasets/scenes';
import * as metrics from '@oodseg/metrics';
import {
  perturbedClasses,
  perturbedInstances,
  perturbedScores,
} from '../../../testing/perturbed.js';
import type { Case, Reference } from '../case.js';
import { settledTime } from '../clock.js';
import { sceneOf, SIZES } from '../inputs.js';

/** The truth of an image, and what a model might say of it. */
interface Frame {
  readonly truth: Required<Truth>;
  readonly classes: LabelMap;
  readonly scores: ScoreMap;
  instances(): PredictedInstance[];
}

/** The maps that a metric reads, and its update and result. */
type Metric = (frame: Frame) => [read: { data: ArrayBufferView }[], run: () => unknown];

const COUNT = SCENE_CLASSES.length;

function frameOf(size: Size): Frame {
  const [random, truth, { labels }] = [new Random(0), sceneOf(size), sceneOf(SCENE_SIZE)];
  return {
    truth,
    classes: resizeLabels(perturbedClasses(labels, COUNT, random), size),
    scores: resizeScores(perturbedScores(labels, random), size),
    instances: () =>
      perturbedInstances(truth, thingLabels(SCENE_CLASSES), random).map((one) => ({
        ...{ ...one, distance: 20, entropy: 1 - one.confidence, strength: one.confidence },
      })),
  };
}

function ofInstances(
  create: () => { update(image: metrics.InstanceOverlaps): { compute(): unknown } },
): Metric {
  return ({ truth, instances }) => {
    const found = instances();
    const run = (): unknown => create().update(metrics.instanceOverlaps(truth, found)).compute();
    return [[truth.labels, truth.instances, truth.depth], run];
  };
}

const METRICS: Readonly<Record<string, Metric>> = {
  miou: ({ truth: { labels }, classes }) => [
    [labels, classes],
    () => new metrics.ConfusionMatrix(COUNT).update(labels, classes).compute(),
  ],
  iiou: ({ truth, classes }) => [
    [truth.labels, truth.instances, classes],
    () => new metrics.InstanceIou(SCENE_CLASSES).update(truth, classes).compute(),
  ],
  wilddash: ({ truth: { labels }, classes }) => [
    [labels, classes],
    () => new metrics.WildDashMetrics(COUNT).update(labels, classes).compute(),
  ],
  ranking: ({ truth: { labels }, scores }) => [
    [labels, scores],
    () => new metrics.PixelRanking().update(scores, labels).compute(),
  ],
  components: ({ truth: { labels }, scores }) => [
    [labels, scores],
    () => new metrics.ComponentMetrics(0.5).update(scores, labels).compute(),
  ],
  calibration: ({ truth: { labels }, classes, scores }) => [
    [labels, classes, scores],
    () => new metrics.PixelCalibration().update(scores, labels, classes).compute(),
  ],
  uncertainty: ({ truth: { labels }, classes, scores }) => [
    [labels, classes, scores],
    () => new metrics.PixelUncertainty().update(scores, labels, classes).compute(),
  ],
  'panoptic-quality': ({ truth, classes, instances }) => {
    const found = instances();
    return [
      [truth.labels, truth.instances, classes],
      () =>
        new metrics.PanopticQuality(SCENE_CLASSES)
          .update(truth, metrics.panopticOf(classes, found))
          .compute(),
    ];
  },
  'instance-ap': ofInstances(() => new metrics.InstanceAp(SCENE_CLASSES)),
  'instance-uncertainty': ofInstances(() => new metrics.InstanceUncertainty()),
  'outlier-detection': ofInstances(() => new metrics.OutlierDetection()),
  'zone-quality': ofInstances(() => new metrics.ZoneQuality()),
};

async function copyLimit(maps: readonly { data: ArrayBufferView }[]): Promise<Reference> {
  const bytes = maps.reduce((sum, { data }) => sum + data.byteLength, 0);
  const [from, to] = [0, 1].map((value) => new Uint8Array(2 ** 26).fill(value + 1));
  const ms = await settledTime(() => to.set(from));
  return { name: 'its bytes, copied', ms: (ms * bytes) / from.length };
}

export const cases: Case[] = Object.entries(METRICS).flatMap(([name, metric]) =>
  Object.entries(SIZES).map(([input, size]) => ({
    name: `metric/${name}/${input}`,
    isExtra: input !== '4096x2048',
    async open() {
      const [read, run] = metric(frameOf(size));
      return { run, reference: () => copyLimit(read) };
    },
  })),
);
