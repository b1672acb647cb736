import { expect, test } from 'vitest';
import { CITYSCAPES_CLASSES, classesFromNames, MAX_CLASSES } from '@oodseg/core';

test('Cityscapes classes have the official label ids, and the last eight are things', () => {
  expect(CITYSCAPES_CLASSES.map(({ labelId }) => labelId)).toEqual([
    7, 8, 11, 12, 13, 17, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 31, 32, 33,
  ]);
  expect(CITYSCAPES_CLASSES.filter(({ isThing }) => isThing)).toEqual(CITYSCAPES_CLASSES.slice(11));
});

test('a Cityscapes name keeps its colour wherever it stands', () => {
  expect(classesFromNames(['pond', 'road'])[1]).toEqual({ name: 'road', color: [128, 64, 128] });
});

test('other names get distinct colours', () => {
  const names = Array.from({ length: MAX_CLASSES }, (_, index) => `class ${index}`);
  const colors = classesFromNames(names).map(({ color }) => color);
  expect(new Set(colors.map(String)).size).toBe(MAX_CLASSES);
  expect([...new Uint8Array(colors.flat())]).toEqual(colors.flat());
});
