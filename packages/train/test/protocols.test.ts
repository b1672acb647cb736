import { join } from 'node:path';
import type { RgbImage } from '@oodseg/core';
import { describe, expect, it } from 'vitest';
import { expectRefusal, folderWith } from '#testing/folders';
import { runProtocol, type ProtocolOptions, type ProtocolResult } from '../src/protocols/index.js';
import { onRanks } from './local-ranks.js';
import { png, type Files } from './scored-sets.js';

const filled = (width: number, height: number, value: number): number[][] =>
  Array.from({ length: height }, () => new Array<number>(width).fill(value));

/** 400 pixels each. The first is grey 100, with a row of void and a row of its own outliers. */
const INLIERS: Files = {
  'data/classes.txt': 'road',
  'data/images/a.png': png(...filled(20, 20, 100)),
  'data/labels/a.png': png(...filled(20, 1, 255), ...filled(20, 1, 254), ...filled(20, 18, 0)),
  'data/images/b.png': png(...filled(20, 20, 10)),
  'data/labels/b.png': png(...filled(20, 20, 0)),
};

/** Runs a protocol whose score is the red channel, and keeps the images that it scores. */
async function run(
  files: Files,
  options: Omit<ProtocolOptions, 'data' | 'outliers'>,
): Promise<ProtocolResult & { seen: RgbImage[] }> {
  const dir = await folderWith({ ...INLIERS, ...files });
  const seen: RgbImage[] = [];
  const result = await runProtocol(
    {
      score: 'red',
      async scoresOf(image) {
        seen.push(image);
        return { ...image, data: Float32Array.from(image.data.filter((_, at) => at % 3 === 0)) };
      },
    },
    { ...options, data: { layout: 'folder', dir: join(dir, 'data') }, outliers: join(dir, 'odd') },
  );
  return { ...result, seen };
}

/** Checks that each of `size` ranks gets what one gets alone, and that they share the images. */
async function expectSameOnRanks(
  size: number,
  ...[files, options]: Parameters<typeof run>
): Promise<void> {
  const { seen, ...alone } = await run(files, options);
  const results = await onRanks(size, (ranks) => run(files, { ...options, ranks }));
  for (const result of results) expect(result).toMatchObject(alone);
  expect(results.flatMap((result) => result.seen)).toHaveLength(seen.length);
}

describe('foreign', () => {
  const photos = (...greys: number[]): Files =>
    Object.fromEntries(greys.map((grey) => [`odd/${grey}.png`, png(...filled(20, 20, grey))]));

  it('draws until it has more pixels than the inliers, and predicts no image twice', async () => {
    const result = await run(photos(200, 201, 50), { protocol: 'foreign', repeats: 12 });
    // Both bright photos, or one of them and the one that 380 inlier pixels outrank.
    const mixed = 1 / 2 + 800 / 1180 / 2;
    const share = result.ap.values.filter((ap) => ap < 1).length / 12;
    expect(share * (1 - share)).toBeGreaterThan(0);
    expect(result.ap.mean).toBeCloseTo(1 - share * (1 - mixed), 12);
    expect(result.ap.deviation).toBeCloseTo((1 - mixed) * Math.sqrt(share * (1 - share)), 12);
    expect(result.chance.mean).toBeCloseTo(800 / 1580, 12);
    expect(result).toMatchObject({ outliersUsed: 3, maxApError: 0, notes: [] });
    expect(result.seen).toHaveLength(5);
  });

  it('depends on the seed alone', async () => {
    const valuesAt = async (seed: number): Promise<number[]> =>
      (await run(photos(200, 201, 50), { protocol: 'foreign', seed })).ap.values;
    expect(await valuesAt(1)).toEqual(await valuesAt(1));
    expect(await valuesAt(1)).not.toEqual(await valuesAt(2));
  });

  it('has intervals over the images, with the balance of a draw', async () => {
    const files = photos(...Array.from({ length: 60 }, (_, at) => 100 + at));
    for (let at = 0; at < 20; at++) {
      files[`data/images/more${at}.png`] = png(...filled(20, 20, 60 + 4 * at));
      files[`data/labels/more${at}.png`] = png(...filled(20, 20, 0));
    }
    const { ap, intervals } = await run(files, { protocol: 'foreign', repeats: 20 });
    const { low, high } = intervals.ap!;
    expect(high - low).toBeGreaterThan(0.05);
    expect(Math.abs((low + high) / 2 - ap.mean)).toBeLessThan((high - low) / 4);
    const few = await run(files, { protocol: 'foreign', repeats: 1, maxImages: 3, bootstrap: 0 });
    expect([few.images, few.intervals, few.notes]).toEqual([
      3,
      {},
      [expect.stringContaining('3 of the 22')],
    ]);
  });

  it.each([2, 3])('gives %i ranks the result of one', (size) =>
    expectSameOnRanks(size, photos(200, 201, 50, 5, 100), { protocol: 'foreign', repeats: 6 }),
  );

  it('says when the folder is too small to draw from', async () => {
    const result = await run(photos(200), { protocol: 'foreign', repeats: 2 });
    expect(result).toMatchObject({ ap: { mean: 1, deviation: 0 } });
    expect(result.notes).toEqual([expect.stringContaining('every draw is all of it')]);
  });
});

describe('pasted', () => {
  /** A Pascal VOC frame of one grey, with a square of `label`. */
  const frame = (name: string, label: number, side: number, grey: number): Files => ({
    [`odd/JPEGImages/${name}.png`]: png(...filled(side, side + 2, grey)),
    [`odd/SegmentationClass/${name}.png`]: png(...filled(side, side, label), ...filled(side, 2, 0)),
  });
  const street = (width: number, height: number): Files => ({
    'data/images/a.png': png(...filled(width, height, 100)),
    'data/labels/a.png': png(...filled(width, height, 255)),
    'data/images/b.png': png(...filled(width, height, 10)),
    'data/labels/b.png': png(...filled(width, height, 0)),
  });
  const [cat, sofa] = [8, 18];

  it('pastes one animal that fits and covers 1%, at its own size', async () => {
    const objects = {
      ...frame('right', cat, 40, 50),
      ...frame('small', cat, 33, 51),
      ...frame('tall', cat, 101, 52),
      ...frame('sofa', sofa, 40, 53),
    };
    const result = await run(
      { ...street(1200, 100), ...objects },
      { protocol: 'pasted', repeats: 2 },
    );
    const pasted = result.seen.map(({ data }) => data.filter((grey) => grey === 50).length / 3);
    expect(pasted).toEqual([1600, 1600, 1600, 1600]);
    expect(new Set(result.seen.map(({ data }) => data.indexOf(50))).size).toBe(4);
    expect(result.ap.mean).toBeCloseTo(3200 / 121_600, 12);
    expect(result.outliersUsed).toBe(1);
    // The object outranks all of the dark street, and none of the bright one.
    expect(result.intervals.ap).toEqual({
      low: expect.closeTo(1600 / 120_000, 2),
      high: expect.closeTo(1, 2),
    });
  });

  it.each([2, 3])('gives %i ranks the result of one', (size) => {
    const files = {
      ...street(60, 50),
      ...frame('dark', cat, 33, 50),
      ...frame('bright', cat, 40, 150),
    };
    return expectSameOnRanks(size, files, { protocol: 'pasted', repeats: 2 });
  });

  it('refuses photos without masks, and objects that do not suit', async () => {
    const pasted = { protocol: 'pasted' } as const;
    await expectRefusal(() => run({ 'odd/a.png': png([1]) }, pasted), 'without masks', 'RGBA');
    await expectRefusal(() => run(frame('big', cat, 40, 50), pasted), 'no object that fits', '1%');
    await expectRefusal(() => run({}, { ...pasted, repeats: 0 }), 'repeats is 0');
  });
});
