import { expect, test } from 'vitest';
import { maskArea } from '@oodseg/core';
import { findInstances } from '@oodseg/postprocess-instances';
import { painted } from './maps.js';

/** The area of each instance that these full boxes, surest first, give in an image of 40×30. */
function areasOf(...boxes: number[][]): number[] {
  const detections = {
    boxes: Float32Array.from(boxes.flat()),
    scores: Float32Array.from(boxes, (_, slot) => 0.9 - slot / 100),
    labels: boxes.map(() => 1),
    masks: new Float32Array(boxes.length * 28 * 28).fill(1),
  };
  const outlier = painted({ width: 40, height: 30 }, 0);
  return findInstances({ outlier, detections }).instances.map(({ mask }) => maskArea(mask));
}

test('a box over the padding is no object, even where it reaches into the image', () => {
  expect(areasOf([30, 0, 40, 10], [50, 5, 60, 15], [38, 0, 50, 10], [5, 29, 15, 40])).toEqual([
    100,
  ]);
});

test('a box around an object and its mirror image is cut, and counts once', () => {
  expect(areasOf([30, 20, 51, 41])).toEqual([100]);
  expect(areasOf([30, 0, 40, 10], [30, 0, 51, 10])).toEqual([100]);
});

test('masks may overlap, and empty boxes give nothing', () => {
  expect(
    areasOf([0, 0, 10, 10], [1, 0, 11, 10], [5, 5, 5, 9], [9, 9, 3, 3], [NaN, 0, 4, 4]),
  ).toEqual([100, 100]);
  expect(areasOf()).toEqual([]);
});
