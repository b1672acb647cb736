import { expect, test } from 'vitest';
import { InputError, isInputError, lookUp } from '@oodseg/core';

test('an InputError is recognised, also from another copy of the package', () => {
  expect(isInputError(new InputError('bad'))).toBe(true);
  expect(isInputError(Object.assign(new Error('bad'), { name: 'InputError' }))).toBe(true);
  expect(isInputError(new Error('bad'))).toBe(false);
  expect(isInputError({ name: 'InputError' })).toBe(false);
});

test('lookUp finds an entry, or lists the names on one line', () => {
  const registry = { tiny: 1, large: 2 };
  expect(lookUp('backbone', registry, 'large')).toBe(2);
  expect(() => lookUp('backbone', registry, 'a\nb')).toThrow(
    new InputError('Unknown backbone "a\\nb": choose one of tiny, large.'),
  );
  expect(() => lookUp('backbone', registry, 'toString')).toThrow(InputError);
  for (const name of [undefined, null, 18])
    expect(() => lookUp('backbone', registry, name as never)).toThrow(`Unknown backbone ${name}:`);
});

test.each([
  ['resnet19', 'resnet18'],
  ['ResNet-50', 'resnet50'],
  ['two_head', 'two-head'],
  ['trian', 'train'],
  ['dinov2', 'dinov2-small'],
  ['vgg', undefined],
  ['', undefined],
])('for %j, lookUp suggests %s', (typed, meant) => {
  const registry = { resnet18: 1, resnet50: 1, 'two-head': 1, 'dinov2-small': 1, train: 1 };
  const hint = meant ? ` (did you mean ${meant}?)` : '';
  expect(() => lookUp('name', registry, typed)).toThrow(`"${typed}"${hint}: choose one of`);
  expect(() => lookUp('name', {}, typed)).toThrow(`"${typed}": choose one of`);
});
