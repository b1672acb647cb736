import { expect, test } from 'vitest';
import { IGNORE_LABEL, OUTLIER_LABEL } from '@oodseg/core';
import { boxTargets, type Targets } from '@oodseg/data-pasting';

const things = [5, 2];
const [V, O] = [IGNORE_LABEL, OUTLIER_LABEL];
const size = { width: 5, height: 3 };
// An object of class 2 in two pieces, one of class 5, a crowd, void and an outlier.
const labels = { ...size, data: Uint8Array.of(0, 5, 2, 0, 2, V, 5, 2, 0, 0, 5, 5, 0, O, 0) };
const instances = { ...size, data: Int32Array.of(0, 7, 9, 0, 9, 4, 7, 9, 0, 0, 0, 0, 0, 3, 0) };

const valuesOf = (targets: Targets): Record<string, string> =>
  Object.fromEntries(Object.entries(targets).map(([name, { data }]) => [name, data.join('')]));

test('boxes, classes and maps, largest object first', () => {
  expect(valuesOf(boxTargets({ labels, instances }, { things, maxInstances: 3 }))).toEqual({
    boxes: '2052' + '1022' + '0000',
    boxClasses: '210',
    objectMap: '02101' + '02100' + '00000',
    unlabelled: '00000' + '10000' + '11000',
    excessObjects: '0',
    hasInstances: '1',
  });
});

test('objects past maxInstances are counted, and become a crowd and not background', () => {
  expect(valuesOf(boxTargets({ labels, instances }, { things, maxInstances: 1 }))).toMatchObject({
    boxes: '2052',
    objectMap: '00101' + '00100' + '00000',
    unlabelled: '01000' + '11000' + '11000',
    excessObjects: '1',
  });
});

test('a frame with no instance labels has the same shapes, and says so', () => {
  const shapesOf = (targets: Targets) => Object.values(targets).map(({ shape }) => shape);
  const targets = boxTargets({ labels }, { things });
  expect(shapesOf(targets)).toEqual(shapesOf(boxTargets({ labels, instances }, { things })));
  expect(Object.values(valuesOf(targets)).join('')).toMatch(/^0+$/);
});

test('more objects than a byte can number stay apart', () => {
  const row = { width: 300, height: 1 };
  const ids = Int32Array.from({ length: 300 }, (_, at) => at + 1);
  const crop = {
    labels: { ...row, data: new Uint8Array(300).fill(2) },
    instances: { ...row, data: ids },
  };
  expect(boxTargets(crop, { things, maxInstances: 300 }).objectMap.data).toEqual(ids);
});

test('refuses a maxInstances that is no count', () => {
  expect(() => boxTargets({ labels }, { things, maxInstances: 0 })).toThrow(/maxInstances is 0/);
});
