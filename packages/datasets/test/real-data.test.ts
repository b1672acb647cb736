import { readFileSync } from 'node:fs';
import { folderWith } from '#testing/folders';
import { realData } from '#testing/requirements';
import { CITYSCAPES_CLASSES, IGNORE_LABEL, OUTLIER_LABEL } from '@oodseg/core';
import { openNegatives } from '@oodseg/datasets';
import { expect, it } from 'vitest';
import { open, png } from './support.js';

it.for([
  ['camvid', 'camvid', 101],
  ['cityscapes', 'cityscapes', 100],
  ['cityscapes', 'formats/cityscapes', 2],
  ['kitti', 'kitti', 80],
  ['vistas', 'formats/vistas', 2],
  ['voc', 'voc', 5],
  ['coco', 'coco', 12],
  ['coco', 'formats/coco_panoptic', 2],
] as const)(
  '%s reads %s, with objects only of countable classes',
  async ([layout, dir, length], context) => {
    const dataset = await open(layout, realData(context, dir));
    expect(dataset.length).toBe(length);
    const { labels, instances } = await dataset.load(length - 1);
    expect(new Set(labels.data).size).toBeGreaterThan(1);
    const objects = new Set(
      labels.data.filter((label, at) => instances?.data[at] && label !== IGNORE_LABEL),
    );
    expect([...objects].filter((label) => !dataset.classes[label].isThing)).toEqual([]);
  },
);

it.for([
  ['anomaly', 'fishyscapes_lost_and_found', 'anomaly', 0.29],
  ['anomaly', 'smiyc_obstacle21', 'obstacle', 0.19],
  ['anomaly', 'smiyc_anomaly21', 'anomaly', 11.6],
  ['road-anomaly', 'road_anomaly', 'anomaly', 10.9],
] as const)(
  '%s finds the stated share of outliers in %s',
  async ([layout, dir, track, percent], context) => {
    const dataset = await open(layout, realData(context, 'anomalies', dir));
    let [outliers, pixels] = [0, 0];
    for (let index = 0; index < dataset.length; index++) {
      const { data } = (await dataset.loadTruth(index)).labels;
      for (let at = 0; at < data.length; at++) outliers += Number(data[at] === OUTLIER_LABEL);
      pixels += data.length;
    }
    expect(dataset.track).toBe(track);
    expect((100 * outliers) / pixels / percent).toBeCloseTo(1, 1);
  },
);

it("maps WildDash ids as its makers' label policy does", async (context) => {
  const policy = realData(context, 'formats/wilddash/wd2_unified_label_policy.json');
  const { mapping } = JSON.parse(readFileSync(policy, 'utf8')) as {
    mapping: { cs_name: string }[];
  };
  const dataset = await open(
    'wilddash',
    await folderWith({ 'a_labelIds.png': png(...mapping.keys()) }),
  );
  const names = mapping.map(({ cs_name }) => cs_name.replace('on rails', 'train'));
  const expected = names.map(
    (name) => CITYSCAPES_CLASSES.findIndex((known) => known.name === name) & 255,
  );
  expect([...(await dataset.loadTruth(0)).labels.data]).toEqual(expected);
});

it.for([
  ['negatives', 800, ['image']],
  ['cutouts', 97, ['image', 'mask']],
  ['voc', 5, ['image', 'mask']],
  ['voc/JPEGImages', 45, ['image', 'box']],
] as const)('opens %s as negatives', async ([dir, length, parts], context) => {
  const negatives = await openNegatives(realData(context, dir));
  expect([negatives.length, Object.keys(await negatives.load(0))]).toEqual([length, parts]);
});
