import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { decodeMask, maskArea, type PredictedInstance } from '@oodseg/core';
import { findInstances } from '@oodseg/postprocess-instances';
import { saveArray } from './arrays.js';
import type { Benchmark, Result } from './harness.js';
import { streetEvidence } from './instance-maps.js';
import { race, turnOf } from './turns.js';

/** Cityscapes has about 20 objects in a frame; 200 is the most that the method keeps. */
const STREETS = [
  { objects: 20, largest: 160 },
  { objects: 200, largest: 70 },
];
/** Timed calls in one turn. */
const REPEATS = 5;
const OPTIONS = { threshold: 0.4 };
/** The peer takes distances in float32, which moves a few pixels that lie between two centres. */
const TOLERANCE = 5e-3;
const FIGURES = ['confidence', 'outlierScore', 'entropy', 'strength', 'distance'] as const;

async function writeMaps(dir: string, evidence: ReturnType<typeof streetEvidence>): Promise<void> {
  const { centres, ...others } = evidence;
  const { width, height, heat, offsets, probabilities, classes, confidence } = centres;
  for (const [name, map] of Object.entries({ ...others, classes, confidence })) {
    await saveArray(dir, name, map.data, [map.height, map.width]);
  }
  for (const [name, data] of Object.entries({ heat, offsets, probabilities })) {
    await saveArray(dir, name, data, [height, width, data.length / heat.length]);
  }
}

function isSame(ours: PredictedInstance, theirs: PredictedInstance): boolean {
  const isClose = (a = NaN, b = NaN): boolean => Math.abs(a - b) <= TOLERANCE * b;
  if (!FIGURES.every((name) => isClose(ours[name], theirs[name]))) return false;
  if ((['label', 'outOfDomain', 'zone'] as const).some((key) => ours[key] !== theirs[key])) {
    return false;
  }
  if (ours.mask.counts === theirs.mask.counts) return true;
  const [a, b] = [ours, theirs].map(({ mask }) => decodeMask(mask).data);
  const differing = a.reduce((count, inside, at) => count + (inside ^ b[at]), 0);
  return differing <= TOLERANCE * maskArea(theirs.mask);
}

/** From the heads' maps in memory to the list of instances with their run-length masks. */
export const benchmark: Benchmark = async (scratch) => {
  const results: Result[] = [];
  for (const { objects, largest } of STREETS) {
    const evidence = streetEvidence(objects, largest);
    await writeMaps(scratch, evidence);
    const turn = turnOf(() => findInstances(evidence, OPTIONS), REPEATS);
    const { ours, peers } = await race({ turn }, ['peers.instances', scratch], REPEATS);
    const expected = JSON.parse(
      await readFile(join(scratch, 'instances.json'), 'utf8'),
    ) as PredictedInstance[];
    const { instances } = findInstances(evidence, OPTIONS);
    const shared = expected.filter((theirs) => instances.some((one) => isSame(one, theirs)));
    if (shared.length !== instances.length || shared.length !== expected.length) {
      throw new Error(
        `We find ${instances.length} instances and PyTorch ${expected.length}, of which ${shared.length} are the same`,
      );
    }
    results.push({
      name: `Instance post-processing, 2048 × 1024, ${objects} centres`,
      ours: ours.turn,
      peers: { PyTorch: Math.min(...Object.values(peers)) },
    });
  }
  return results;
};
