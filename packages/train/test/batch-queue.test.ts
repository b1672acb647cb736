import { mixedBatch, resolveBatchOptions } from '@oodseg/data-pasting';
import { openDataset, sceneNegatives } from '@oodseg/datasets';
import { expect, test } from 'vitest';
import { createBatchQueue } from '../src/training/batch-queue.js';

test('batches made in used arrays are right, and last through the next step', async () => {
  const data = { layout: 'scenes' };
  const run = { seed: 3, batchSize: 3, crop: { width: 24, height: 16 } };
  const parts = [
    { start: 0, count: 1 },
    { start: 1, count: 2 },
  ];
  const sources = { inliers: await openDataset(data, 'train'), negatives: sceneNegatives() };
  const queue = await createBatchQueue(
    {
      ...run,
      sources: { data: [data], needsNegatives: true },
      cacheBytes: 0,
      options: resolveBatchOptions(),
      targets: { depth: false, things: [] },
    },
    { parts, steps: 6, distinctBatches: 6, workers: 1 },
    () => undefined,
  );
  try {
    const first = await queue.parts(1);
    for (let step = 1, held = first; step < 6; step++) {
      const next = await queue.parts(step + 1);
      const expected = parts.map((part) =>
        mixedBatch({ ...run, ...sources, step: step - 1, part }),
      );
      expect(held).toEqual(await Promise.all(expected));
      held = next;
    }
    expect(first.map(({ images }) => images.length)).toEqual([0, 0]);
  } finally {
    await queue.close();
  }
});
