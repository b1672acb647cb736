import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { expectRefusal } from '#testing/folders';
import {
  checkWhole,
  connectedComponents,
  drawImage,
  drawLabels,
  mergeOutliers,
} from '@oodseg/core';
import { resizeImage, resizeLabels, resizeScores, type PixelMap } from '@oodseg/core';

const BOX = { x: 0, y: 0, width: 2, height: 1 };
const bytes = (length: number): Uint8Array => new Uint8Array(length);

/** Two pixels of anything that a caller without types may pass. */
const pair = (data: ArrayLike<number>): PixelMap<never> => ({
  width: 2,
  height: 1,
  data: data as never,
});

test.each<[string, () => unknown]>([
  ['8 values in an image of 2×1', () => resizeImage(pair(bytes(8)), BOX)],
  ['2 values in an image of 2×1', () => resizeImage(pair(bytes(2)), BOX)],
  ['RGB, no alpha', () => drawImage(pair(bytes(8)), pair(bytes(6)), BOX)],
  ['at least one pixel', () => resizeImage({ width: 0, height: 0, data: bytes(0) }, BOX)],
  ['is Float32Array: pass Uint8Array', () => resizeImage(pair(new Float32Array(6)), BOX)],
  ['6 values in a map of 2×1', () => resizeLabels(pair(bytes(6)), BOX)],
  ['is Array: pass Uint8Array', () => resizeLabels(pair([1, 2]), BOX)],
  [
    'is Uint8Array: pass Int32Array',
    () => drawLabels(pair(new Int32Array(2)), pair(bytes(2)), BOX),
  ],
  ['is Int32Array: pass Float32Array', () => resizeScores(pair(new Int32Array(2)), BOX)],
  ['is Float64Array', () => mergeOutliers(pair(bytes(2)), pair(new Float64Array(2)))],
  ['is Array', () => connectedComponents(pair([0, 1]))],
  ['is Float64Array', () => connectedComponents(pair(Float64Array.of(0, 1)))],
])('data whose bytes would be misread is refused: %s', (fault, work) => expectRefusal(work, fault));

test.each([
  ['a Buffer', Buffer.alloc(6, 7)],
  ['clamped bytes', new Uint8ClampedArray(6).fill(7)],
  ['bytes of another realm', runInNewContext('new Uint8Array(6).fill(7)') as Uint8Array],
])('an image may hold %s', (_, data) => {
  expect([...resizeImage(pair(data), { width: 1, height: 1 }).data]).toEqual([7, 7, 7]);
});

test('a whole number is held to both ends of its range', () => {
  for (const value of [2, 5]) checkWhole('passes', value, 2, 5);
  for (const value of [1, 6, 2.5, NaN]) {
    expect(() => checkWhole('passes', value, 2, 5)).toThrow(
      `passes is ${value}: give a whole number from 2 to 5.`,
    );
  }
});
