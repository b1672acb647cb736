import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from 'vitest';

/** The run that compiles and steps fastest, for tests that start many. */
export const LEAST_RUN = {
  ...{ data: 'scenes', backbone: 'tiny', architecture: 'pixel-shuffle', width: 8 },
  ...{ batchSize: 2, crop: 32, workers: 1 },
};

/** Checks that two runs have the very same log, weights and checkpoint. */
export async function expectSameRun(actual: string, expected: string): Promise<void> {
  for (const file of ['log.jsonl', 'weights.safetensors', 'checkpoint.safetensors']) {
    const [a, b] = await Promise.all([actual, expected].map((run) => readFile(join(run, file))));
    expect(a.equals(b), file).toBe(true);
  }
}
