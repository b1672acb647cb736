// What a run learns of its data before it starts.
import type { Dataset } from '@oodseg/datasets';
import type { Sources } from './sources.js';

/** Enough for class frequencies to within a percent or so, in a few seconds. */
const FRAMES_COUNTED = 200;

/** Whether any image of `datasets` has instance labels, or depth. */
export async function hasPart(
  datasets: readonly Dataset[],
  part: 'instances' | 'depth',
): Promise<boolean> {
  for (const dataset of datasets) {
    if (dataset.sparseParts?.includes(part)) return true;
    if ((await dataset.loadTruth(0, { [part]: true }))[part]) return true;
  }
  return false;
}

/** The pixels of each class, in evenly spaced images of the training set. */
export async function countPixels({ labels }: Sources, classCount: number): Promise<number[]> {
  const counts = new Float64Array(256);
  const frames = Math.min(labels.length, FRAMES_COUNTED);
  for (let frame = 0; frame < frames; frame++) {
    const { data } = await labels.load(Math.floor((frame * labels.length) / frames));
    for (let at = 0; at < data.length; at++) counts[data[at]]++;
  }
  return [...counts.subarray(0, classCount)];
}
