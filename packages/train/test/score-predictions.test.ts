import { join } from 'node:path';
import { CITYSCAPES_CLASSES, OUTLIER_LABEL, Random } from '@oodseg/core';
import { encodeNpy } from '@oodseg/io';
import { describe, expect, it } from 'vitest';
import { expectRefusal, folderWith } from '#testing/folders';
import { scorePredictions, type Evaluation, type ScoreOptions } from '../src/evaluation/score.js';
import { errorNotes } from '../src/evaluation/notes.js';
import { withLegend } from '../src/prediction/legend.js';
import { bands, cityscapesFrame, instance, npy, png, trainId, type Files } from './scored-sets.js';

/** Scores `out/` against `data/`, in one thread unless told otherwise. */
async function score(
  layout: string,
  files: Files,
  { track, ...options }: Partial<ScoreOptions> & { track?: 'obstacle' } = {},
): Promise<Evaluation> {
  const dir = await folderWith(files);
  const data = { layout, dir: join(dir, 'data'), track };
  return scorePredictions({ data, predictions: join(dir, 'out'), threads: 1, ...options });
}

const THREE_CLASSES = { 'data/classes.txt': 'a\nb\nc', 'data/images/.keep': '' };
const ONE_IMAGE = { ...THREE_CLASSES, 'data/labels/x.png': png([0, 0, 1, 1]) };

describe('files as people save them', () => {
  const labelled = { 'data/images/.keep': '', 'data/labels_masks/x.png': png([0, 1, 0, 1]) };

  function doubles(values: number[]): Uint8Array {
    const header = Buffer.from(npy(values).subarray(0, -4 * values.length));
    header.write('<f8', header.indexOf('<f4'));
    return Buffer.concat([header, new Uint8Array(Float64Array.from(values).buffer)]);
  }

  it('finds an ending in upper case', async () => {
    const files = { ...labelled, 'out/x.outlier.NPY': npy([1, 2, 3, 4]) };
    expect((await score('anomaly', files)).auroc).toBe(0.75);
  });

  it.each([
    [[0.1, 0.2, 0.3, 0.4], false],
    [[4, 3, 2, 1].map((gap) => 1 - gap * 1e-12), true],
    [[1e100, 2e100, 3e100, 4e100], true],
  ])('says whether float32 ties the doubles %j', async (values, ties) => {
    const { notes } = await score('anomaly', { ...labelled, 'out/x.outlier.npy': doubles(values) });
    expect(notes.some((note) => /float32.*x\.outlier\.npy/.test(note))).toBe(ties);
  });

  it('explains the lack of figures where masks mark anomalies with 255', async () => {
    const masks = { ...labelled, 'data/labels_masks/x.png': png([0, 255]) };
    const { ap, notes } = await score('anomaly', { ...masks, 'out/x.outlier.npy': npy([1, 2]) });
    expect(ap).toBeNull();
    expect(notes).toContainEqual(expect.stringContaining('255 means void'));
  });
});

it('notes an error bound that exceeds 1e-5', () => {
  expect(errorNotes({ ap: 1e-5, auroc: 0, fpr95: 3.14e-4 })).toEqual([
    expect.stringMatching(/^FPR95 may be up to 0.031 points/),
  ]);
});

describe('classes', () => {
  it('gives IoU, and null for what does not apply', async () => {
    const result = await score('folder', { ...ONE_IMAGE, 'out/x.classes.png': png([0, 1, 1, 1]) });
    expect(result.classes.map(({ iou }) => iou)).toEqual([1 / 2, 2 / 3, null]);
    expect(result).toMatchObject({ miou: expect.closeTo(7 / 12, 12), pixelAccuracy: 0.75 });
    for (const key of [
      'iiou',
      'categoryMiou',
      'ap',
      'meanF1',
      'ece',
      'instanceAp',
      'iood',
      'backend',
    ])
      expect(result).toHaveProperty(key, null);
    expect(JSON.parse(JSON.stringify(result))).toStrictEqual(result);
  });

  it('scores calibration where there is confidence', async () => {
    const result = await score('folder', {
      ...ONE_IMAGE,
      'out/x.classes.png': png([0, 1, 1, 1]),
      'out/x.confidence.npy': npy([0.75, 0.75, 1, 1]),
    });
    // Half the pixels are at 0.75 and right half the time. The wrong one's uncertainty is 0.25.
    expect(result.ece).toBeCloseTo(0.125, 12);
    expect(result.separation).toBeCloseTo((2 / 3) * 0.25, 12);
  });

  it('follows the class order in a legend, and refuses other classes', async () => {
    const written = async (classes: string[]): Promise<Uint8Array> =>
      withLegend(await png([2, 2, 0, 0]), { classes, outlierThreshold: 0.5 });
    const reordered = { ...ONE_IMAGE, 'out/x.classes.png': written(['b', 'c', 'a']) };
    expect((await score('folder', reordered)).miou).toBe(1);
    const other = { ...ONE_IMAGE, 'out/x.classes.png': written(['b', 'c', 'ž']) };
    await expectRefusal(() => score('folder', other), 'x.classes.png', 'only the model has ž');
  });

  it('counts a predicted class as the coarser one that covers it', async () => {
    const classes = CITYSCAPES_CLASSES.map(({ name }) => name);
    // Building, building, tree, car, bicyclist and pavement.
    const truth = [1, 1, 5, 8, 10, 4];
    const predicted = ['wall', 'building', 'terrain', 'bus', 'bicycle', 'road'];
    const { miou, ece, notes } = await score('camvid', {
      'data/val/x.png': png(truth),
      'data/valannot/x.png': png(truth),
      'out/x.classes.png': withLegend(await png(predicted.map((name) => classes.indexOf(name))), {
        classes,
      }),
      'out/x.confidence.npy': npy(truth.map(() => 0.5)),
    });
    expect(miou).toBeCloseTo(4 / 6);
    expect(ece).toBeNull();
    expect(notes.join()).toContain('car (car, truck, bus, train)');
  });

  it("merges outliers at the threshold for WildDash's scores, but not for mIoU", async () => {
    const files: Files = {
      ...THREE_CLASSES,
      'data/hazards.json': JSON.stringify({
        clear: { hazards: { blur: 'none' } },
        blurred: { hazards: { blur: 'high' } },
        indoors: { negative: true },
      }),
    };
    const scores = { clear: [0, 0, 0, 0], blurred: [3, 3, 0, 0], indoors: [3, 3, 3, 3] };
    for (const [stem, row] of Object.entries(scores)) {
      files[`data/labels/${stem}.png`] = png([0, 0, 0, 0]);
      files[`out/${stem}.classes.png`] = png([0, 0, 0, 0]);
      files[`out/${stem}.outlier.npy`] = npy(row);
    }
    expect(await score('folder', files, { threshold: 2 })).toMatchObject({
      miou: 1,
      mergedMiou: 0.5,
      ap: null,
      wilddash: { classic: 0.75, negative: 1, hazards: [{ name: 'blur', impact: -0.5 }] },
    });
  });
});

describe('outliers', () => {
  it('pools pixels over the images of every thread, and has no mIoU', async () => {
    const files = {
      'data/labels_masks/a.png': png([1, 0]),
      'data/labels_masks/b.png': png([1, 0]),
      'data/labels_masks/ć d.png': png([0, 0]),
      'out/a.outlier.npy': npy([0.9, 0.8]),
      'out/b.outlier.npy': encodeNpy(Float32Array.of(0.3, 0.2), [1, 1, 2]),
      [`out/${'ć d'.normalize('NFD')}.outlier.npy`]: npy([0.6, 0.1]),
      'out/a.classes.png': png([18, 18]),
    };
    const result = await score('anomaly', files, { threads: 2 });
    expect(result).toMatchObject({ ap: 0.75, auroc: 0.75, fpr95: 0.5, miou: null, classes: [] });
  });

  it('counts components by the rules of the track', async () => {
    const files = {
      'data/labels_masks/a.png': png(...bands([1, 60], [0, 5], [1, 12], [0, 50])),
      'out/a.outlier.npy': npy(...bands([7, 60], [-1, 5], [7, 12], [-1, 50])),
    };
    // The second object has 120 pixels: too few for a prediction on the anomaly track.
    expect(await score('anomaly', files)).toMatchObject({
      siou: 0.5,
      meanF1: expect.closeTo(2 / 3, 12),
      components: { track: 'anomaly' },
    });
    expect(await score('anomaly', files, { track: 'obstacle' })).toMatchObject({
      meanF1: 1,
      components: { track: 'obstacle', trueComponents: 2 },
    });
  });

  it('gives the detection rate of instances, whatever their class', async () => {
    const found = [
      instance(bands([1, 5], [0, 25]), { label: OUTLIER_LABEL, confidence: 0.9 }),
      instance(bands([0, 10], [1, 5], [0, 15]), { label: 13, confidence: 0.8 }),
    ];
    const result = await score('anomaly', {
      'data/labels_masks/a.png': png(...bands([1, 5], [0, 5], [1, 5], [0, 5], [1, 5], [0, 5])),
      'out/a.instances.json': JSON.stringify(found),
    });
    expect(result).toMatchObject({ detectionRate: 2 / 3, iood: 0.5, instanceAp: null, ap: null });
  });
});

it('scores instances: AP, PQ and their uncertainty', async () => {
  const [road, car] = [trainId('road'), trainId('car')];
  const found = [
    instance(bands([1, 10], [0, 30]), { label: car, confidence: 0.9, entropy: 0 }),
    instance(bands([0, 30], [1, 10]), { label: car, confidence: 0.8, entropy: 1 }),
    instance(bands([0, 10], [1, 10], [0, 20]), { label: car, confidence: 0.7, entropy: 0 }),
  ];
  const result = await score('cityscapes', {
    ...cityscapesFrame('city_0_0', bands([26000, 10], [26001, 10], [26002, 10], [7, 10])),
    'out/city_0_0_leftImg8bit.classes.png': png(...bands([car, 30], [road, 10])),
    'out/city_0_0_leftImg8bit.instances.json': JSON.stringify(found),
  });
  expect(result).toMatchObject({
    miou: 1,
    iiou: 1,
    categoryIiou: 1,
    instanceAp: expect.closeTo(0.527778, 6),
    instanceAp50m: null,
    // Cars: two matches, a miss and a false one. The false one covers all the road.
    pq: expect.closeTo((2 / 3 + 0) / 2, 12),
    instanceUncertainty: { ece: 0, separation: 1 },
  });
});

describe('instances of several frames', () => {
  const car = trainId('car');
  const stems = [0, 1, 2, 3].map((frame) => `out/city_0_${frame}_leftImg8bit`);

  /** Each frame has one car, which is found in the first two. */
  function frames(findsKnownObjects?: boolean): Files {
    const legend = { classes: CITYSCAPES_CLASSES.map(({ name }) => name), findsKnownObjects };
    const files: Files = {};
    stems.forEach((stem, frame) => {
      Object.assign(files, cityscapesFrame(`city_0_${frame}`, bands([26000, 10], [7, 10])));
      const fields = { label: findsKnownObjects === false ? OUTLIER_LABEL : car, confidence: 1 };
      const found = frame < 2 ? [instance(bands([1, 10], [0, 10]), fields)] : [];
      files[`${stem}.classes.png`] = png(...bands([car, 20])).then((one) =>
        withLegend(one, legend),
      );
      files[`${stem}.instances.json`] = JSON.stringify(found);
    });
    return files;
  }

  it('have intervals', async () => {
    // A draw of four frames has none of the two, or only them, one time in 16.
    expect(await score('cityscapes', frames())).toMatchObject({
      instanceAp50: 0.5,
      falseAlarmRate: 0,
      intervals: { instanceAp50: { low: 0, high: 1 } },
    });
  });

  it('can be thinned, and then need only those files', async () => {
    const files = frames();
    Reflect.deleteProperty(files, `${stems[1]}.instances.json`);
    const result = await score('cityscapes', files, { maxImages: 2 });
    expect(result).toMatchObject({ images: 2, instanceAp50: 0.5 });
    await expectRefusal(() => score('cityscapes', files, { maxImages: 0 }), 'maxImages is 0');
  });

  it('get no AP from a model without an instance head', async () => {
    expect(await score('cityscapes', frames(false))).toMatchObject({
      ...{ instanceAp: null, pq: null, falseAlarmRate: null },
      detection: { falseAlarmsPerImage: 0.5 },
      notes: [expect.stringContaining('no trained instance head')],
    });
  });
});

describe('intervals', () => {
  /** Images of 20 pixels, of which a random number are right. */
  function manyImages(count: number): { files: Files; spread: number } {
    const random = new Random('intervals');
    const files: Files = { 'data/classes.txt': 'a', 'data/images/.keep': '' };
    const shares = Array.from({ length: count }, (_, image) => {
      const right = random.integer(21);
      files[`data/labels/${image}.png`] = png(new Array<number>(20).fill(0));
      files[`out/${image}.classes.png`] = png(new Array<number>(20).fill(255).fill(0, 0, right));
      return right / 20;
    });
    const mean = shares.reduce((sum, share) => sum + share) / count;
    const variance = shares.reduce((sum, share) => sum + (share - mean) ** 2, 0) / count;
    return { files, spread: Math.sqrt(variance / count) };
  }

  it.each([60, 450])('match the standard error of a mean of %i images', async (count) => {
    const { files, spread } = manyImages(count);
    const { miou, intervals } = await score('folder', files);
    const { low, high } = intervals.miou!;
    expect((high! - low!) / (2 * 1.96 * spread)).toSatisfy((ratio) => Math.abs(ratio - 1) < 0.15);
    expect(Math.abs((high! + low!) / 2 - miou!)).toBeLessThan(spread / 2);
  });

  it('do not depend on the threads, and can be left out', async () => {
    const { files } = manyImages(5);
    expect(await score('folder', files, { threads: 2 })).toEqual(await score('folder', files));
    expect((await score('folder', files, { bootstrap: 0 })).intervals).toEqual({});
  });
});

describe('bad files', () => {
  const TWO_IMAGES = {
    ...THREE_CLASSES,
    'data/labels/x.png': png([0, 254]),
    'data/labels/y.png': png([0, 1]),
    'out/x.classes.png': png([0, 0]),
    'out/y.classes.png': png([0, 0]),
    'out/x.outlier.npy': npy([0, 1]),
    'out/y.outlier.npy': npy([0, 0]),
    'out/x.confidence.npy': npy([1, 1]),
    'out/y.confidence.npy': npy([1, 1]),
    'out/x.instances.json': '[]',
    'out/y.instances.json': '[]',
  };
  const wide = instance([[1, 0, 0]], { label: 0, confidence: 1 });

  it.each([
    ['y.classes.png', png([0, 0, 0]), 'is 3×1 but its labels are 2×1'],
    ['y.classes.png', png([0, 26]), 'hold 26'],
    ['y.classes.png', png([0, 26000]), 'holds 26000'],
    ['y.classes.png', 'text', 'not a PNG'],
    ['y.outlier.npy', npy([0], [0]), 'is 1×2'],
    ['y.outlier.npy', npy([0, NaN]), 'NaN'],
    ['y.outlier.npy', encodeNpy(new Float32Array(4), [2, 1, 2]), 'shape (2, 1, 2)'],
    ['y.confidence.npy', npy([0, 7]), 'from 0 to 1'],
    ['y.instances.json', '[{"label": 0}]', '0.mask'],
    ['y.instances.json', JSON.stringify([wide]), 'mask is 3×1'],
  ])('names %s (case %#)', async (name, contents, cause) => {
    const files = { ...TWO_IMAGES, [`out/${name}`]: contents };
    await expectRefusal(() => score('folder', files), join('out', name), cause);
  });

  it('names the file that only some images have', async () => {
    const files: Files = { ...TWO_IMAGES };
    delete files['out/y.outlier.npy'];
    await expectRefusal(() => score('folder', files), 'y.outlier.npy is missing', '1 of the 2');
  });

  it('says what it looked for in a folder with nothing to score', async () => {
    const files = { ...ONE_IMAGE, 'out/x.png': png([0]) };
    await expectRefusal(() => score('folder', files), 'found x.png', 'x.classes.png');
    await expectRefusal(() => score('folder', ONE_IMAGE), 'out: it does not exist');
  });

  it.each([{ threads: 0 }, { bootstrap: 1e9 }, { threshold: NaN }])(
    'refuses %o',
    async (option) => {
      await expectRefusal(() => score('folder', TWO_IMAGES, option), Object.keys(option)[0]);
    },
  );
});
