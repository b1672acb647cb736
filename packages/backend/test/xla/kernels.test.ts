import { FUSED_CASES, fusedError } from '#testing/xla/fused-cases';
import { expect, test } from 'vitest';
import { withInterpretedKernels } from './interpreted.js';
import { useJaxlib } from './jaxlib.js';

let launches: string[] = [];
useJaxlib((base) => withInterpretedKernels(base, (name) => launches.push(name)));

test.for(FUSED_CASES)('fused kernels agree with the cpu backend: $name', async (fusedCase) => {
  launches = [];
  expect(await fusedError(fusedCase, 'jaxlib')).toBeLessThan(fusedCase.tolerance);
  for (const [kind, count] of Object.entries(fusedCase.kernels)) {
    expect(launches.filter((name) => name.startsWith(kind))).toHaveLength(count);
  }
});
