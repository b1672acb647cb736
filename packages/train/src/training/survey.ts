// What a run learns of its data before it starts.
import { evenlySpaced, InputError, thingLabels } from '@oodseg/core';
import type { Dataset } from '@oodseg/datasets';
import { classWeights } from '@oodseg/losses';
import { ARCHITECTURES, type ModelSpec } from '@oodseg/models';
import { startingSpec } from './fine-tune.js';
import type { Settings } from './settings.js';
import type { Sources } from './sources.js';

/** Enough for class frequencies to within a percent or so, in a few seconds. */
const FRAMES_COUNTED = 200;

/** Whether any image of `datasets` has instance labels, or depth. */
async function hasPart(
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
async function countPixels({ labels }: Sources, classCount: number): Promise<number[]> {
  const counts = new Float64Array(256);
  for (const frame of evenlySpaced(labels.length, FRAMES_COUNTED)) {
    const { data } = await labels.load(frame);
    for (let at = 0; at < data.length; at++) counts[data[at]]++;
  }
  return [...counts.subarray(0, classCount)];
}

/** The unit of the depth head that a run starts from, unless the settings name one. */
async function inheritedDepth({ from, tasks }: Settings): Promise<Settings['tasks']> {
  if (!from || tasks?.depth !== undefined) return {};
  const depth = (await startingSpec(from)).tasks?.depth;
  return depth ? { depth } : {};
}

/** The instance and depth heads that the data can train, unless the settings say which to have. */
export async function chooseTasks(
  settings: Settings,
  { datasets }: Sources,
): Promise<Settings['tasks']> {
  if (!ARCHITECTURES[settings.architecture ?? '']?.findsObjects) return settings.tasks;
  const hasThings = thingLabels(datasets[0].classes).length > 0;
  const hasObjects = hasThings && (await hasPart(datasets, 'instances'));
  const hasDepth = hasObjects && (await hasPart(datasets, 'depth'));
  return {
    ...(!hasObjects && { instances: false }),
    ...(hasDepth ? await inheritedDepth(settings) : { depth: false }),
    ...settings.tasks,
  };
}

/** The class weights that the settings ask for. */
export async function weighClasses(
  how: Required<Settings>['classWeights'],
  { classes }: ModelSpec,
  sources: Sources,
): Promise<readonly number[] | undefined> {
  if (how === 'none') return undefined;
  if (how === 'frequency') return classWeights(await countPixels(sources, classes.length));
  if (how.length === classes.length) return how;
  throw new InputError(
    `classWeights has ${how.length} numbers for ${classes.length} classes: give one for each.`,
  );
}
