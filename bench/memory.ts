// npx tsx bench/memory.ts [BACKEND]: fails if memory grows over 5,000 steps of training, with
// validation and checkpoints, or over 10,000 predictions.
import assert from 'node:assert/strict';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { useBackend } from '@oodseg/backend';
import { predictionGrowth, trainingGrowth, type Growth, type Usage } from '#testing/memory-growth';
import { SMALL_RUN, writeSceneFolder } from '#testing/scene-folder';

/** Between the second and the last quarter. Resident memory wanders by some 30 MB either way. */
const MOST_GROWTH: Usage = { tensors: 0, heap: 2, resident: 50 };

const scratch = await mkdtemp(join(tmpdir(), 'oodseg-memory-'));
try {
  await useBackend(process.argv[2] ?? 'onnx');
  const run = { ...SMALL_RUN, ...(await writeSceneFolder(scratch)), validateEvery: 250 };
  const [out, split] = [join(scratch, 'run'), join(scratch, 'split')];
  const works: Record<string, () => Promise<Growth>> = {
    '5,000 steps': () => trainingGrowth({ ...run, out, steps: 5000 }),
    '10,000 predictions': () => predictionGrowth(out, 10_000),
    '1,000 steps in two passes': () =>
      trainingGrowth({ ...run, out: split, steps: 1000, accumulate: 2 }),
  };
  const faults: string[] = [];
  for (const [work, measure] of Object.entries(works)) {
    const { level, growth } = await measure();
    const names = Object.keys(MOST_GROWTH) as (keyof Usage)[];
    const shown = (name: keyof Usage): string =>
      name === 'tensors'
        ? `${level[name]} tensors (grew by ${growth[name]})`
        : `${name} ${level[name].toFixed(1)} MB (grew by ${growth[name].toFixed(1)})`;
    console.log(`${work}: ${names.map(shown).join(', ')}`);
    faults.push(
      ...names
        .filter((name) => growth[name] > MOST_GROWTH[name])
        .map((name) => `${name} over ${work}`),
    );
  }
  assert(faults.length === 0, `Memory grew: ${faults.join('; ')}.`);
} finally {
  await rm(scratch, { recursive: true });
}
