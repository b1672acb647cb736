import { expect, test } from 'vitest';
import { realData } from '#testing/requirements';
import {
  CITYSCAPES_CLASSES,
  encodeRegions,
  maskArea,
  OUTLIER_LABEL,
  type Truth,
} from '@oodseg/core';
import { openDataset } from '@oodseg/datasets';
import { InstanceAp, instanceOverlaps } from '@oodseg/metrics';
import { findInstances, type InstanceOptions } from '@oodseg/postprocess-instances';
import { box, painted, perfectCentres, truthOf } from './maps.js';

const masksOf = ({ instances }: Truth, count: number) =>
  encodeRegions(instances!, count).map(({ counts }) => counts);

test('perfect centres and offsets give back the instances of Cityscapes', async (context) => {
  const dir = realData(context, 'cityscapes');
  const dataset = await openDataset({ layout: 'cityscapes', dir }, 'evaluate', { depth: false });
  const things = CITYSCAPES_CLASSES.flatMap(({ isThing }, label) => (isThing ? label : []));
  const ap = new InstanceAp(CITYSCAPES_CLASSES);
  for (let index = 0; index < dataset.length; index += 4) {
    const truth = await dataset.load(index);
    const centres = perfectCentres(truth, things, 4);
    const { instances } = findInstances({ outlier: painted(truth.labels, 0), centres });
    ap.update(instanceOverlaps(truth, instances));
  }
  expect(ap.compute().ap50).toBeGreaterThan(0.9);
});

test('a centre between four equal pixels is one centre', () => {
  const truth = truthOf({ width: 64, height: 32 }, [box(4, 4, 20), box(24, 8, 20)]);
  const centres = perfectCentres(truth, [1]);
  const { instances } = findInstances({ outlier: painted(truth.labels, 0), centres });
  expect(instances.map(({ mask }) => mask.counts)).toEqual(masksOf(truth, 2));
});

test('without centres there are no instances, and a peak over padding is none', () => {
  const padded = truthOf({ width: 128, height: 32 }, [box(10, 4, 20), box(98, 4, 20)]);
  const { labels: classes } = truthOf({ width: 64, height: 32 }, [box(10, 4, 20)]);
  const centres = { ...perfectCentres(padded, [1], 4), classes, confidence: painted(classes, 1) };
  centres.offsets.fill(80);
  const outlier = painted(classes, 0);
  const found = findInstances({ outlier, centres }, { maxCentres: 1 });
  expect([found.omittedCentres, ...found.instances.map(({ mask }) => maskArea(mask))]).toEqual([
    0, 400,
  ]);
  centres.heat.forEach((_, at) => at % 32 < 16 && (centres.heat[at] = 0));
  expect(findInstances({ outlier, centres }).instances).toEqual([]);
});

test('centres past the limit are counted, and spoil no other mask', () => {
  const boxes = Array.from({ length: 210 }, (_, at) =>
    box(12 * (at % 21), 12 * Math.floor(at / 21), 11),
  );
  const truth = truthOf({ width: 252, height: 120 }, boxes);
  const evidence = { outlier: painted(truth.labels, 0), centres: perfectCentres(truth, [1]) };
  const find = (options: InstanceOptions) => findInstances(evidence, options);
  expect(find({}).omittedCentres).toBe(10);
  expect(find({}).instances.map(({ mask }) => mask.counts)).toEqual(masksOf(truth, 200));
  expect(find({ maxCentres: Infinity }).instances).toHaveLength(210);
  const { instances, omittedCentres } = find({ literal: true });
  expect(omittedCentres).toBe(10);
  expect(instances.reduce((sum, { mask }) => sum + maskArea(mask), 0)).toBe(210 * 121);
});

test('objects are flagged by their mean score, and `literal` adds no unknown ones', () => {
  const size = { width: 96, height: 32 };
  const [sure, doubted, unlabelled] = [box(2, 4, 20), box(32, 4, 20), box(70, 4, 10)];
  const evidence = {
    outlier: painted(size, 0.1, [box(2, 4, 8), 0.9], [doubted, 0.5], [unlabelled, 0.75]),
    depth: painted(size, 0, [box(2, 4, 5), 7.5], [doubted, 100]),
    centres: perfectCentres(truthOf(size, [sure, doubted]), [1]),
  };
  const find = (options: InstanceOptions) =>
    findInstances(evidence, options).instances.map((one) => [
      one.label,
      one.outOfDomain,
      one.distance,
      one.zone,
    ]);
  const known = [
    [1, false, 7.5, 1],
    [1, true, 100, 4],
  ];
  expect(find({ threshold: 0.4 })).toEqual([...known, [OUTLIER_LABEL, true, undefined, undefined]]);
  expect(find({ threshold: 0.4, literal: true })).toEqual(known);
  expect(find({ maxDistance: 99 })).toEqual([[1, undefined, 7.5, 1]]);
});
