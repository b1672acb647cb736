import { classesFromNames, OUTLIER_LABEL, type PredictedInstance, type Truth } from '@oodseg/core';
import { describe, expect, it } from 'vitest';
import {
  InstanceAp,
  instanceOverlaps,
  InstanceUncertainty,
  OutlierDetection,
  PanopticQuality,
  panopticOf,
  ZoneQuality,
} from '../src/index.js';
import {
  accumulate,
  expectClose,
  instanceOn,
  labelRow,
  repeated,
  row,
  scoreRow,
} from './support.js';

const classes = classesFromNames(['car', 'road']).map((one, label) => ({
  ...one,
  isThing: label === 0,
}));

/** Three cars of 100 pixels, at 5, 20 and 60 m, then 100 pixels of road. */
const street: Truth = {
  labels: labelRow(...repeated([0, 300], [1, 100])),
  instances: row(Int32Array.from(repeated([1, 100], [2, 100], [3, 100], [0, 100]))),
  depth: scoreRow(...repeated([5, 60], [90, 40], [0, 50], [20, 50], [60, 200])),
};

const on = (start: number, end: number, fields?: Partial<PredictedInstance>) =>
  instanceOn(400, [start, end], fields);

describe('instanceOverlaps', () => {
  it('measures the median of the known depths of each object', () => {
    expectClose(instanceOverlaps(street, []).segments.slice(0, 3), [
      { distance: 5, depthShare: 1 },
      { distance: 20, depthShare: 0.5 },
      { distance: 60 },
    ]);
  });

  it('names the image and the instance that is unsound', () => {
    const refusal = (instance: PredictedInstance) => () =>
      instanceOverlaps(street, [on(0, 1), instance], 'a');
    expect(refusal(instanceOn(9, [0, 1]))).toThrow(/^a, instance 1: its mask is 9×1/);
    expect(refusal(on(0, 1, { confidence: NaN }))).toThrow(/^a, instance 1: its confidence is NaN/);
    expect(refusal(on(0, 1, { mask: { size: [1, 400], counts: [3] } }))).toThrow(
      /^a, instance 1: the run lengths/,
    );
  });
});

describe('InstanceAp', () => {
  const ap = (...instances: PredictedInstance[]) =>
    new InstanceAp(classes).update(instanceOverlaps(street, instances)).compute();

  it('integrates by trapezoids', () => {
    const scores = ap(
      on(0, 100, { confidence: 0.9 }),
      on(300, 400, { confidence: 0.8 }),
      on(100, 200, { confidence: 0.7 }),
    );
    expectClose(scores, { ap: 19 / 36, ap50: 19 / 36, ap50m: NaN, classes: [{ name: 'car' }] });
  });

  it('needs an IoU above the threshold, and is 0 without predictions', () => {
    expect([ap(on(0, 50)).ap50, ap(on(0, 51)).ap50, ap().ap]).toEqual([0, 1 / 3, 0]);
  });

  it('refuses a label that is no class', () => {
    expect(() => ap(on(0, 9, { label: 26 }))).toThrow(/instance labels hold 26/);
  });
});

it('panoptic quality matches a worked example', () => {
  const predicted = panopticOf(labelRow(...repeated([1, 400])), [
    on(0, 80),
    on(100, 150),
    on(200, 300),
  ]);
  expectClose(new PanopticQuality(classes).update(street, predicted).compute(), {
    things: { pq: 1.8 / 3, sq: 0.9, rq: 2 / 3 },
    stuff: { pq: 100 / 170, rq: 1 },
  });
});

describe('InstanceUncertainty', () => {
  it('takes the surest instance of the right class on each object as accurate', () => {
    const image = instanceOverlaps(street, [
      on(0, 100, { confidence: 0.5, entropy: 0.75, strength: 0.2 }),
      on(0, 50, { confidence: 0.9, entropy: 0.25, strength: 0.9 }),
      on(100, 200, { label: 1, entropy: 0.75, strength: 0.4 }),
      on(200, 300),
    ]);
    const scores = accumulate(
      InstanceUncertainty,
      () => new InstanceUncertainty(),
      [image],
      (metric) => metric.update(image),
    );
    expectClose(scores, {
      accurate: 1,
      inaccurate: 2,
      ece: 0.25,
      separation: 0.5,
      strengthSeparation: 0.6,
      // Defined from t = 0.25: it is 1 up to 0.74, and 1/3 from 0.75.
      accurateGivenCertain: (49 + 2 / 3 + 25 / 3) / 75,
      uncertainGivenInaccurate: 0.745,
      avu: (24.5 * (2 / 3) + 50 + 25.5 / 3) / 100,
    });
  });

  it('leaves out instances of no known class, and counts strengths in bins', () => {
    const image = instanceOverlaps(street, [
      on(0, 100, { entropy: 0.07, strength: 0.97 }),
      on(300, 350, { entropy: 0.071, strength: 0.05 }),
      on(350, 400, { label: OUTLIER_LABEL, entropy: 1, strength: 0 }),
    ]);
    const { curves, strengthHistogram } = new InstanceUncertainty().update(image).compute();
    expect(strengthHistogram.counts).toEqual({
      accurate: repeated([0, 19], [1, 1]),
      inaccurate: repeated([1, 1], [0, 19]),
    });
    // 0.07 · 100 is just over 7, and still certain at t = 0.07.
    expect(curves.accurateAndCertain).toEqual(repeated([0, 7], [1, 94]));
    expect(curves.inaccurateAndCertain).toEqual(repeated([0, 8], [1, 93]));
  });

  it('refuses entropy that was not scaled to [0, 1]', () => {
    const image = instanceOverlaps(street, [on(0, 9, { entropy: 2.3 })], 'a');
    expect(() => new InstanceUncertainty().update(image)).toThrow(
      /^a: the entropy of an instance is 2.3/,
    );
  });
});

describe('OutlierDetection', () => {
  // A car, then three unnumbered outliers with road between them.
  const labels = labelRow(
    ...repeated([0, 100], [254, 50], [1, 50], [254, 50], [1, 50], [254, 50], [1, 50]),
  );
  const instances = row(Int32Array.from(repeated([1, 100], [0, 300])));
  const depth = scoreRow(...repeated([10, 200], [40, 100], [80, 100]));
  const found = [
    on(0, 100, { outOfDomain: true }),
    on(100, 125, { label: OUTLIER_LABEL, strength: 0.1 }),
    on(200, 240, { outOfDomain: true, confidence: 1 }),
    on(200, 250, { entropy: 0.3, confidence: 0.1 }),
    on(300, 324, { label: OUTLIER_LABEL }),
  ];
  const detect = (truth: Truth) =>
    accumulate(
      OutlierDetection,
      () => new OutlierDetection(),
      [truth],
      (metric) => metric.update(instanceOverlaps(truth, found)),
    );
  const overall = {
    objects: 3,
    detectionRate: 2 / 3,
    iood: 0.5,
    meanOutlierScore: 0.6,
    falseAlarmRate: 1,
  };

  it('judges each object by the instance that covers it best, within each distance', () => {
    expectClose(detect({ labels, instances, depth }), {
      ...overall,
      within: [
        { metres: 25, objects: 1, detectionRate: 1, iood: 1 },
        { metres: 50, objects: 2, detectionRate: 1, iood: 0.5 },
        { metres: 100, ...overall },
      ],
    });
  });

  it('covers all objects where distances are missing', () => {
    const scores = detect({ labels, instances });
    expectClose(scores, overall);
    expectClose(scores.within[2], { objects: 0, detectionRate: NaN, iood: NaN });
  });

  it('counts false alarms on predicted objects where the truth numbers none', () => {
    const image = instanceOverlaps({ labels }, [
      on(0, 50, { outOfDomain: true }),
      on(50, 100),
      on(150, 200, { label: OUTLIER_LABEL }),
      on(100, 150, { outOfDomain: true }),
    ]);
    expectClose(new OutlierDetection().update(image, { knownObjects: 'predicted' }).compute(), {
      objects: 3,
      knownObjects: 2,
      falseAlarmRate: 0.5,
      falseAlarmsPerImage: 2,
    });
  });

  describe('by outlier score', () => {
    // Twelve numbered objects of 10 pixels: eight cars, then four outliers, of which one is missed.
    const truth = {
      labels: labelRow(...repeated([0, 80], [254, 40], [1, 280])),
      instances: row(Int32Array.from({ length: 400 }, (_, at) => (at < 120 ? 1 + at / 10 : 0))),
    };
    const scores = [-3, -2, -2, -1, 0, 2, 2, 5, 1, 3, 7];
    const scored = scores.map((outlierScore, at) =>
      on(10 * at, 10 * at + 10, { outlierScore, entropy: at < 8 ? 0.25 : 0.75, strength: 0.5 }),
    );
    const detection = new OutlierDetection().update(instanceOverlaps(truth, scored));

    it.each([
      [0, 5, 1],
      [0.125, 2, 2],
      // The tie at 2 would flag three of the eight.
      [0.25, 2, 2],
      [0.375, 0, 3],
    ])('allows %f false alarms above %i, and flags %i objects', (allowed, threshold, flagged) => {
      expect(detection.atFalseAlarmRate(allowed)).toEqual({
        allowed,
        threshold,
        unknownsFlagged: flagged / 4,
        iood: flagged / 3,
      });
    });

    it('separates known from unknown objects', () => {
      const { histogram, ...rest } = detection.compute();
      expectClose(rest, { meanOutlierScore: 11 / 3, separation: 0.5, strengthSeparation: 0 });
      expect(histogram).toMatchObject({ low: -3, high: 7 });
      expect(histogram.counts.unknown.flatMap((count, bin) => (count ? bin : []))).toEqual([
        7, 11, 19,
      ]);
    });

    it('has no operating point without known objects, and refuses a rate that is none', () => {
      expect(new OutlierDetection().atFalseAlarmRate(0.05).unknownsFlagged).toBeNaN();
      expect(() => detection.atFalseAlarmRate(5)).toThrow(/falseAlarmRate is 5: .*0\.05/);
    });
  });

  it('keeps touching outliers apart where the truth numbers them', () => {
    const touching = { ...street, labels: labelRow(...repeated([254, 400])) };
    expect(detect(touching).objects).toBe(4);
  });
});

it('zone quality groups matches by their true zone', () => {
  const images = [
    [on(0, 100, { distance: 7.4 }), on(100, 200, { distance: 25 }), on(200, 300)],
    [
      on(0, 100, { distance: 7.5 }),
      on(200, 300, { distance: 200 }),
      on(300, 400, { distance: 60 }),
    ],
  ].map((instances) => instanceOverlaps(street, instances));
  expectClose(
    accumulate(
      ZoneQuality,
      () => new ZoneQuality(),
      images,
      (metric, image) => metric.update(image),
    ),
    {
      quality: 0.5,
      zones: [0.5, NaN, 0, NaN, 1].map((quality) => ({ quality })),
    },
  );
});
