import { classesFromNames, InputError } from '@oodseg/core';
import { describe, expect, it } from 'vitest';
import { ConfusionMatrix, InstanceIou, WildDashMetrics, type WildDashTags } from '../src/index.js';
import { accumulate, expectClose, labelRow, row } from './support.js';

describe('ConfusionMatrix', () => {
  it('leaves an absent class out of the mean', () => {
    const scores = new ConfusionMatrix(3)
      .update(labelRow(0, 0, 1, 1), labelRow(0, 1, 1, 1))
      .compute();
    expectClose(scores, { iou: [1 / 2, 2 / 3, NaN], miou: 7 / 12, pixelAccuracy: 0.75 });
  });

  it('counts a class that is predicted but never true as 0', () => {
    const scores = new ConfusionMatrix(3)
      .update(labelRow(0, 0, 1, 1), labelRow(0, 2, 1, 1))
      .compute();
    expectClose(scores, { iou: [1 / 2, 1, 0], miou: 0.5 });
  });

  it('skips true void and outliers, and takes predicting them as a miss alone', () => {
    const matrix = new ConfusionMatrix(2).update(
      labelRow(255, 254, 0, 0, 0, 1),
      labelRow(1, 1, 254, 255, 0, 1),
    );
    expectClose(matrix.compute(), { iou: [1 / 3, 1], pixels: 4 });
  });

  it('counts exactly past 2^24 in one image and past 2^32 in all', () => {
    const map = { width: 4097, height: 4097, data: new Uint8Array(4097 * 4097) };
    const matrix = new ConfusionMatrix(1).update(map, map);
    expect(matrix.count(0, 0)).toBe(16_785_409);
    const total = new ConfusionMatrix(1);
    for (let image = 0; image < 301; image++) total.merge(matrix);
    expect(total.compute().pixels).toBe(301 * 16_785_409);
  });

  it('names the image and the value of a label that is no class, and adds nothing', () => {
    const matrix = new ConfusionMatrix(19);
    expect(() => matrix.update(labelRow(0, 1), labelRow(0, 26), 'a.png')).toThrow(
      /^a\.png: the predicted classes hold 26/,
    );
    expect(() => matrix.update(labelRow(33), labelRow(0))).toThrow(/the labels hold 33/);
    expect(matrix.compute().pixels).toBe(0);
  });

  it('refuses maps and matrices that do not fit', () => {
    const matrix = new ConfusionMatrix(2);
    expect(() => matrix.update(labelRow(0, 1), labelRow(0))).toThrow(InputError);
    expect(() => matrix.update(labelRow(0), { ...labelRow(0, 0, 0), width: 1 })).toThrow(
      /hold 3 values/,
    );
    expect(() => matrix.merge(new ConfusionMatrix(3))).toThrow(/number of classes/);
    expect(() => matrix.computeCategories([])).toThrow(InputError);
    expect(() => new ConfusionMatrix(300)).toThrow(InputError);
  });
});

it('iIoU weighs the objects of a class that Cityscapes lacks by their own mean size', () => {
  const classes = classesFromNames(['field', 'cow']).map((one, label) => ({
    ...one,
    isThing: label === 1,
  }));
  const truth = {
    labels: labelRow(1, 1, 1, 1, 0, 1),
    instances: row(Int32Array.of(1, 1, 1, 2, 0, 0)),
  };
  // Two objects of mean size 2: one found, one missed. One false pixel. The missed crowd is left out.
  const scores = new InstanceIou(classes).update(truth, labelRow(1, 1, 1, 0, 1, 0)).compute();
  expectClose(scores, { iiou: [NaN, 2 / 5], meanIiou: 2 / 5, categoryMeanIiou: NaN });
});

describe('WildDashMetrics', () => {
  const truth = labelRow(0, 0, 1, 1);

  function score(...images: [predicted: number[], tags: WildDashTags][]) {
    return accumulate(
      WildDashMetrics,
      () => new WildDashMetrics(2),
      images,
      (metric, [predicted, tags]) => metric.update(truth, labelRow(...predicted), tags),
    );
  }

  it('scores the subsets, and forgives void on negative images only', () => {
    const scores = score(
      [[0, 0, 1, 1], { hazards: { blur: 'none', hood: 'high' } }],
      [[0, 254, 1, 1], { hazards: { blur: 'low' } }],
      [[0, 255, 1, 255], { hazards: { blur: 'high', hood: 'none' } }],
      [[254, 255, 1, 0], { negative: true }],
    );
    expectClose(scores, {
      classic: (4 / 6 + 5 / 6) / 2,
      negative: 7 / 12,
      hazards: [
        { name: 'blur', none: 1, low: 0.75, high: 0.5, impact: -0.5 },
        { name: 'hood', none: 0.5, low: NaN, high: 1, impact: 1 },
      ],
      meta: (1 + 0.75 + 0.5 + 0.5 + 1 + 7 / 12) / 6,
    });
  });

  it('leaves undefined what the tags do not give', () => {
    expectClose(score([[0, 0, 1, 1], {}]), { classic: 1, negative: NaN, hazards: [], meta: NaN });
    expectClose(score([[0, 0, 1, 1], { hazards: { blur: 'low' } }]), {
      hazards: [{ impact: NaN }],
    });
  });

  it('refuses an unknown severity', () => {
    expect(() => score([[0, 0, 1, 1], { hazards: { blur: 'mild' as never } }])).toThrow(
      /blur has severity "mild"/,
    );
  });
});
