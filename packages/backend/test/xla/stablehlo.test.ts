import { CHECKS, conformanceError } from '#testing/conformance/index';
import { runOrdinaryProgram } from '#testing/conformance/ordinary-program';
import { runTrainingCase } from '#testing/conformance/training-case';
import { relativeError, scaledError } from '#testing/gradients';
import { FUSED_CASES, fusedError } from '#testing/xla/fused-cases';
import { useBackend } from '@oodseg/backend';
import { describe, expect, test } from 'vitest';
import { useJaxlib } from './jaxlib.js';

useJaxlib();

describe('our StableHLO, run by jaxlib, agrees with the cpu backend', () => {
  test.for(CHECKS)('$name', async (check) => {
    const error = await conformanceError(check, 'jaxlib', { gradients: true, compiled: true });
    expect(error).toBeLessThan(check.tolerance);
  });

  test.for(FUSED_CASES)('in bfloat16: $name', async (fusedCase) => {
    const error = await fusedError(fusedCase, 'jaxlib');
    expect(error).toBeLessThan(fusedCase.tolerance);
    // Only convolutions are rounded.
    if (fusedCase.kernels.conv) expect(error).toBeGreaterThan(1e-4);
  });

  test('an ordinary program that calls model.fit', async () => {
    await useBackend('cpu');
    const expected = await runOrdinaryProgram({ epochs: 2 });
    await useBackend('jaxlib');
    const actual = await runOrdinaryProgram({ epochs: 2 });
    expected.forEach((values, at) => expect(scaledError(actual[at], values)).toBeLessThan(1e-4));
  });
});

test('a training step in bfloat16 is near the one in float32, and not equal to it', async () => {
  await useBackend('onnx');
  const [exactLosses, ...exact] = await runTrainingCase('float32');
  await useBackend('jaxlib');
  const [losses, ...rounded] = await runTrainingCase('bfloat16');
  expect(relativeError(losses, exactLosses)).toBeLessThan(0.01);
  const flatten = (arrays: ArrayLike<number>[]): number[] => arrays.flatMap((x) => Array.from(x));
  const error = relativeError(flatten(rounded), flatten(exact));
  expect(error).toBeLessThan(0.05);
  expect(error).toBeGreaterThan(1e-5);
});
