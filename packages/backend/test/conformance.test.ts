import { CHECKS, conformanceError } from '#testing/conformance/index';
import { describe, expect, test } from 'vitest';

describe.each([
  { way: 'lazily', compiled: false },
  { way: 'through jit', compiled: true },
])('onnx agrees with the cpu backend $way', ({ compiled }) => {
  test.for(CHECKS)('$name', async (check) => {
    const error = await conformanceError(check, 'onnx', { gradients: true, compiled });
    expect(error).toBeLessThan(check.tolerance);
  });
});
