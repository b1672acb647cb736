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
});
