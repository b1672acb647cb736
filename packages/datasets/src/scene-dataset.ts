import { Random, type Sample } from '@oodseg/core';
import type { Dataset, DatasetSpec, Purpose } from './dataset.js';
import { generateScene, SCENE_CLASSES } from './scenes/index.js';
import { chooseSplit } from './splits.js';

const SCENE_COUNTS: Readonly<Record<string, number>> = { train: 2000, val: 64 };

/** Generated scenes. Only those of the validation split hold unknown objects. */
export function sceneDataset(spec: DatasetSpec, purpose: Purpose): Dataset {
  const { split = 'train', notes } = chooseSplit(spec, purpose, Object.keys(SCENE_COUNTS));
  const length = SCENE_COUNTS[split];
  const unknowns = split === 'val';
  const load = async (index: number): Promise<Sample> =>
    generateScene({ random: new Random('scenes', split, index), unknowns });
  return {
    layout: 'scenes',
    split,
    notes,
    length,
    classes: SCENE_CLASSES,
    hasOutliers: unknowns,
    // The scenes are small, so the anomaly track's least sizes would hide most objects.
    track: spec.track ?? 'obstacle',
    stems: Array.from({ length }, (_, index) => `${split}_${String(index).padStart(4, '0')}`),
    load,
    loadTruth: load,
  };
}
