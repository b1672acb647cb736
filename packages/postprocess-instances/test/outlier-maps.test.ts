import { expect, test } from 'vitest';
import { expectRefusal } from '#testing/folders';
import { decodeMask, maskArea, OUTLIER_LABEL, type PredictedInstance } from '@oodseg/core';
import { ComponentMetrics } from '@oodseg/metrics';
import { findInstances, instancesFromScores } from '@oodseg/postprocess-instances';
import { box, painted, perfectCentres, truthOf } from './maps.js';

const SIZE = { width: 64, height: 48 };

test('thin lines and specks go, and what is left scores its mean', () => {
  const scores = painted(
    SIZE,
    0,
    [box(0, 10, 64, 2), 1],
    [box(28, 12, 10, 5), 0.75],
    [box(0, 30, 7), 1],
    [box(40, 30, 10), 0.5],
  );
  const [found, ...others] = instancesFromScores(scores, 0.5);
  expect(others).toEqual([]);
  expect(maskArea(found.mask)).toBe(70);
  const mean = expect.closeTo((20 + 50 * 0.75) / 70, 6);
  expect(found).toEqual({
    label: OUTLIER_LABEL,
    outOfDomain: true,
    confidence: mean,
    outlierScore: mean,
    mask: found.mask,
  });
  expect(instancesFromScores(scores, 0.5, { minArea: 49 })).toHaveLength(2);
});

test('a map below the threshold gives an empty list: one miss and F1 0, or no F1 without objects', () => {
  const instances: PredictedInstance[] = instancesFromScores(painted(SIZE, 0.2), 0.5);
  expect(instances).toEqual([]);
  const scored = (label: number) => {
    const labels = {
      ...SIZE,
      data: Uint8Array.from(painted(SIZE, 0, [box(5, 5, 30), label]).data),
    };
    const masks = instances.map(({ mask }) => decodeMask(mask).data);
    const data = Float32Array.from(labels.data, (_, at) => +masks.some((mask) => mask[at]));
    return new ComponentMetrics(0.5).update({ ...SIZE, data }, labels).compute().anomaly;
  };
  expect(scored(OUTLIER_LABEL).meanF1).toBe(0);
  expect(scored(OUTLIER_LABEL).byOverlap[0]).toMatchObject({
    falseNegatives: 1,
    falsePositives: 0,
  });
  expect(scored(0).meanF1).toBeNaN();
});

test('parts that do not fit, bad options and NaN are refused', async () => {
  const outlier = painted(SIZE, 0);
  const centres = perfectCentres(truthOf(SIZE, [box(4, 4, 20)]), [1], 4);
  const detections = {
    boxes: new Float32Array(3),
    scores: Float32Array.of(1),
    labels: [1],
    masks: Float32Array.of(1),
  };
  const refusals: [Parameters<typeof findInstances>, string][] = [
    [[{ outlier, depth: painted({ width: 3, height: 2 }, 1) }], 'depth is 3×2'],
    [[{ outlier: { ...outlier, width: 3 } }], 'outlier holds 3072 values'],
    [[{ outlier, centres: { ...centres, stride: 1 } }], 'do not cover'],
    [[{ outlier, centres: { ...centres, offsets: centres.heat } }], 'centres.offsets'],
    [[{ outlier, centres: { ...centres, probabilities: centres.heat } }], 'centres.probabilities'],
    [[{ outlier, centres, detections }], 'pass one'],
    [[{ outlier, detections }], 'detections.boxes'],
    [[{ outlier: painted(SIZE, NaN), centres }], 'outlierScore is NaN'],
    [[{ outlier }, { threshold: NaN }], 'threshold is NaN'],
    [[{ outlier }, { maxDistance: 0 }], 'maxDistance is 0'],
    [[{ outlier }, { minArea: 2.5 }], 'minArea is 2.5'],
    [[{ outlier }, { maxCentres: 0 }], 'maxCentres is 0'],
  ];
  for (const [inputs, words] of refusals)
    await expectRefusal(() => findInstances(...inputs), words);
});
