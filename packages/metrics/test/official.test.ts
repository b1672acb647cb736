import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CITYSCAPES_CLASSES, type PredictedInstance } from '@oodseg/core';
import { describe, it } from 'vitest';
import { python, realData } from '#testing/requirements';
import {
  ComponentMetrics,
  ConfusionMatrix,
  InstanceAp,
  InstanceIou,
  instanceOverlaps,
  panopticOf,
  PanopticQuality,
  PixelRanking,
} from '../src/index.js';
import {
  accumulate,
  expectClose,
  readCases,
  unpack,
  unpackScored,
  type Packed,
} from './support.js';

const classes = CITYSCAPES_CLASSES;

type PackedStreet = Record<'labels' | 'ids' | 'depth' | 'classes', Packed> & {
  instances: PredictedInstance[];
};

function readStreets(folder?: string) {
  const { images, ...expected } = readCases('cityscapes.json', folder);
  const streets = (images as PackedStreet[]).map((image) => ({
    truth: {
      labels: unpack(Uint8Array, image.labels),
      instances: unpack(Int32Array, image.ids),
      depth: unpack(Float32Array, image.depth),
    },
    predicted: unpack(Uint8Array, image.classes),
    instances: image.instances,
  }));
  return { streets, expected };
}

type Streets = ReturnType<typeof readStreets>;

function checkPixelLevel({ streets, expected: { pixelLevel } }: Streets): void {
  const iou = accumulate(
    ConfusionMatrix,
    () => new ConfusionMatrix(19),
    streets,
    (metric, street) => metric.update(street.truth.labels, street.predicted),
  );
  const iiou = accumulate(
    InstanceIou,
    () => new InstanceIou(classes),
    streets,
    (metric, street) => metric.update(street.truth, street.predicted),
  );
  const { confusion } = streets.reduce(
    (all, one) => all.update(one.truth, one.predicted),
    new InstanceIou(classes),
  );
  expectClose(
    { classes: iou, categories: confusion.computeCategories(classes), instances: iiou },
    pixelLevel,
  );
}

function checkInstanceLevel({ streets, expected }: Streets): void {
  const images = streets.map(({ truth, instances }) => instanceOverlaps(truth, instances));
  const scores = accumulate(
    InstanceAp,
    () => new InstanceAp(classes),
    images,
    (metric, image) => metric.update(image),
  );
  expectClose(scores, expected.instanceLevel);
}

function checkPanoptic({ streets, expected }: Streets): void {
  const scores = accumulate(
    PanopticQuality,
    () => new PanopticQuality(classes),
    streets,
    (metric, street) => metric.update(street.truth, panopticOf(street.predicted, street.instances)),
  );
  expectClose(scores, expected.panoptic);
}

describe('on random cases', () => {
  const streets = readStreets();

  it('IoU and iIoU of classes and categories are those of cityscapesScripts', () =>
    checkPixelLevel(streets));
  it('instance AP, at any distance and within 50 and 100 m, is too', () =>
    checkInstanceLevel(streets));
  it('panoptic quality is too', () => checkPanoptic(streets));

  const rankings = readCases('ranking.json');
  it.each(Object.keys(rankings))('ranking is that of scikit-learn: %s', (name) => {
    const images = unpackScored(rankings[name].images);
    const scores = accumulate(
      PixelRanking,
      () => new PixelRanking(),
      images,
      (metric, image) => metric.update(...image),
    );
    expectClose(scores, { ...rankings[name].expected, exact: true });
  });

  it('the component metrics of both tracks are those of SegmentMeIfYouCan', () => {
    const { threshold, images, expected } = readCases('smiyc.json');
    const scores = accumulate(
      ComponentMetrics,
      () => new ComponentMetrics(threshold),
      unpackScored(images),
      (metric, image) => metric.update(...image),
    );
    expectClose(scores, expected);
  });
});

it('agrees with cityscapesScripts and scikit-learn on real labels with spoiled predictions', (context) => {
  const data = realData(context);
  const interpreter = python(context, 'cityscapesscripts', 'pycocotools', 'sklearn');
  const folder = mkdtempSync(join(tmpdir(), 'oodseg-metrics-'));
  context.onTestFinished(() => rmSync(folder, { recursive: true }));
  execFileSync(interpreter, ['-m', 'reference.golden.metrics', data, folder], {
    cwd: new URL('../../..', import.meta.url),
    stdio: 'pipe',
  });

  const streets = readStreets(folder);
  checkPixelLevel(streets);
  checkInstanceLevel(streets);
  checkPanoptic(streets);

  const { images, expected } = readCases('ranking.json', folder).real;
  const ranking = unpackScored(images).reduce(
    (all, image) => all.update(...image),
    new PixelRanking(),
  );
  expectClose(ranking.compute(), expected, 1e-5);
});
