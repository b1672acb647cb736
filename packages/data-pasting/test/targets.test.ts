import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { IGNORE_LABEL, OUTLIER_LABEL, Random, type Sample, type Size } from '@oodseg/core';
import { augmentSample, cachedSource, centreTargets, cropSample } from '@oodseg/data-pasting';
import { depthTargets, flipSample, mixedBatch, type BatchRequest } from '@oodseg/data-pasting';
import { flat, halves, HARD_PASTE, mapOf, sizes, sourceOf, STEADY } from './samples.js';

const THINGS = { things: [18] };
const SIZE = { width: 40, height: 20 };

/** A sample from (label, instance, depth) at each pixel. */
function sampleOf(size: Size, pixel: (x: number, y: number) => number[]): Required<Sample> {
  const map = (part: number) => mapOf(size, (x, y) => pixel(x, y)[part]);
  return {
    image: flat(size),
    labels: map(0),
    instances: { ...size, data: Int32Array.from(map(1).data) },
    depth: { ...size, data: Float32Array.from(map(2).data) },
  };
}

/** Stuff at 60 m on the left; on the right, one object at 12 m above another at 24 m. */
const street = sampleOf(SIZE, (x, y) => (x < 20 ? [0, 0, 60] : y < 10 ? [18, 7, 12] : [18, 9, 24]));

describe('the targets of a crop', () => {
  const kinds = [
    [0, 0, 5],
    [18, 3, 6],
    [18, 3, 0],
    [18, 0, 7],
    [OUTLIER_LABEL, 4, 8],
    [IGNORE_LABEL, 0, 9],
  ];
  const row = sampleOf({ width: 6, height: 1 }, (x) => kinds[x]);

  test('leave out crowds, outliers, void and unknown depth', () => {
    const { centres, centreWeights, offsets, offsetWeights } = centreTargets(row, THINGS);
    expect([...centreWeights.data]).toEqual([1, 1, 1, 0, 0, 0]);
    expect([...offsetWeights.data]).toEqual([0, 1, 1, 0, 0, 0]);
    expect([...offsets.data.subarray(0, 8)]).toEqual([0, 0, 0, 0.5, 0, -0.5, 0, 0]);
    expect(centres.data[5]).toBeCloseTo(Math.exp(-(3.5 ** 2) / 128), 6);
    expect([...depthTargets(row, THINGS).depth.data]).toEqual([0, 6, 0, 0, 0, 0]);
  });

  test('are all zero, in the same shapes, for a frame with only labels', () => {
    const all = (crop: Sample) =>
      Object.values({ ...centreTargets(crop, THINGS), ...depthTargets(crop, THINGS) });
    const bare = all(halves(SIZE));
    expect(bare.map(({ shape }) => shape)).toEqual(all(street).map(({ shape }) => shape));
    expect(bare.every(({ data }) => data.every((value) => value === 0))).toBe(true);
  });

  test('teach "no centre here" where instances are labelled but none is in view', () => {
    const empty = cropSample(street, { x: 0, y: 0, width: 9, height: 9 });
    const { hasInstances, centreWeights } = centreTargets(empty, THINGS);
    expect(new Set([...hasInstances.data, ...centreWeights.data])).toEqual(new Set([1]));
    expect(depthTargets(empty, THINGS).hasDepth.data[0]).toBe(0);
  });

  test('take all thing pixels for depth when instances are not labelled', () => {
    const { depth, hasDepth } = depthTargets({ ...row, instances: undefined }, THINGS);
    expect([...depth.data, ...hasDepth.data]).toEqual([0, 6, 0, 7, 0, 0, 1]);
  });

  test('put the centre of a cut object in the middle of what is left, and follow a flip', () => {
    const cut = cropSample(street, { x: 0, y: 5, width: 25, height: 5 });
    const peakOf = (crop: Sample) => centreTargets(crop, THINGS).centres.data.indexOf(1);
    expect([peakOf(cut), peakOf(flipSample(cut))]).toEqual([2 * 25 + 22, 2 * 25 + 2]);
  });

  test('lead every pixel of an object, however scattered, to its centroid', () => {
    const property = fc.property(sizes(1, 12), fc.nat(), (size, seed) => {
      const crop = sampleOf(size, (x, y) => [18, new Random(seed, x, y).integer(4), 1]);
      const { data } = centreTargets(crop, THINGS).offsets;
      for (const id of [1, 2, 3]) {
        const pixels = [...crop.instances.data.keys()].filter(
          (at) => crop.instances.data[at] === id,
        );
        const axes = [(at: number) => Math.floor(at / size.width), (at: number) => at % size.width];
        axes.forEach((position, axis) => {
          const mean = pixels.reduce((sum, at) => sum + position(at), 0) / pixels.length;
          for (const at of pixels) expect(position(at) + data[2 * at + axis]).toBeCloseTo(mean, 5);
        });
      }
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  test('refuse a bad sigma, and maps of another size', () => {
    expect(() => centreTargets(row, { ...THINGS, sigma: 0 })).toThrow(/sigma is 0/);
    expect(() => depthTargets({ ...row, depth: street.depth }, THINGS)).toThrow(
      /depth map is 40×20/,
    );
  });
});

describe('a batch with targets', () => {
  const request: BatchRequest = {
    inliers: sourceOf(street),
    seed: 1,
    step: 0,
    batchSize: 8,
    crop: SIZE,
  };
  const negatives = sourceOf({ image: flat({ width: 7, height: 5 }) });
  const targets = (crop: Sample) => ({
    ...centreTargets(crop, THINGS),
    ...depthTargets(crop, THINGS),
  });

  async function cropsOf(changes: Partial<BatchRequest>): Promise<Sample[]> {
    const crops: Sample[] = [];
    await mixedBatch({ ...request, ...changes, targets: (crop) => (crops.push(crop), {}) });
    return crops;
  }

  const contentsOf = (crops: Sample[]) =>
    new Set(
      crops.flatMap(({ labels, instances, depth }) =>
        Array.from(
          labels.data,
          (label, at) => `${label} ${instances?.data[at]} ${depth?.data[at]}`,
        ),
      ),
    );

  test('has the pixels of one without, and a flag for each kind of frame', async () => {
    const mixed = { ...request, negatives, inliers: sourceOf<Sample>(street, halves(SIZE)) };
    const { targets: stacked, ...rest } = await mixedBatch({ ...mixed, targets });
    expect(rest).toEqual(await mixedBatch(mixed));
    expect(stacked!.offsets.shape).toEqual([8, 20, 40, 2]);
    // Of eight crops, four are negatives and two are of the frame with only labels.
    expect(stacked!.hasInstances.data.filter(Boolean)).toHaveLength(2);
  });

  test.each([
    [{ scale: 0.5 }, 1],
    [{ shorterSide: 10 }, 1],
    [{ scale: 0.25, scaleJitter: [2, 2] }, 2],
    [{ scaleJitter: [0.5, 0.5] }, 0.5],
  ] as const)('with %j divides depth by %d, and pads with nothing', async (scaling, zoom) => {
    const options = { ...STEADY, flipProbability: 0.5, ...scaling };
    const expected = new Set([
      `0 0 ${60 / zoom}`,
      `18 7 ${12 / zoom}`,
      `18 9 ${24 / zoom}`,
      '255 0 0',
    ]);
    const inliers = cachedSource(sourceOf(street), 1e6);
    expect(contentsOf(await cropsOf({ ...options, inliers }))).toEqual(expected);
    expect(contentsOf([augmentSample(street, SIZE, new Random(1), options)])).toEqual(expected);
  });

  test('loses the objects and the depth beneath pastes and decoys', async () => {
    const pasting = { ...STEADY, ...HARD_PASTE, negatives, negativeShare: 0 };
    const contents = contentsOf(await cropsOf({ ...pasting, decoyCount: [1, 1], batchSize: 16 }));
    const [kept, decoys] = [
      ['0 0 60', '18 7 12', '18 9 24'],
      ['0 0 0', '18 0 0'],
    ];
    expect(contents).toEqual(new Set([...kept, ...decoys, `${OUTLIER_LABEL} 10 0`]));
  });

  test('refuses targets whose shape varies', async () => {
    let length = 0;
    const growing = () => ({ boxes: { data: new Float32Array(++length), shape: [length] } });
    await expect(mixedBatch({ ...request, targets: growing })).rejects.toThrow(
      /boxes differs in shape/,
    );
  });
});
