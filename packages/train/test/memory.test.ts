import { join } from 'node:path';
import { useBackend } from '@oodseg/backend';
import { expect, test } from 'vitest';
import { folderWith } from '#testing/folders';
import { predictionGrowth, trainingGrowth } from '#testing/memory-growth';
import { LEAST_RUN } from '#testing/runs';

// The short form of bench/memory.ts. Resident memory moves too much on a busy machine to be judged here.
test('tensors and the heap stay level over steps in two passes, and over predictions', async () => {
  await useBackend('onnx');
  const out = join(await folderWith(), 'run');
  const training = await trainingGrowth({ ...LEAST_RUN, out, steps: 200, accumulate: 2 });
  for (const { growth } of [training, await predictionGrowth(out, 400)]) {
    expect(growth.tensors).toBe(0);
    expect(growth.heap).toBeLessThan(2);
  }
});
