import { join } from 'node:path';
import { connectedComponents, IGNORE_LABEL } from '@oodseg/core';
import type { InstanceMap, Negative, Source, Truth } from '@oodseg/core';
import { fileDataset } from './file-dataset.js';
import { isFolder } from './folders.js';
import { voc, VOC_CLASSES } from './layouts/voc.js';
import { isWanted, MIN_OBJECT_AREA, noObjects } from './negative-objects.js';

/** The objects of a frame. Without `SegmentationObject`, those that no border parts are one. */
function objectsOf({ labels, instances }: Truth): InstanceMap {
  if (instances) return instances;
  const data = labels.data.map((label) => Number(label !== 0 && label !== IGNORE_LABEL));
  return connectedComponents({ ...labels, data });
}

/** One class within one object: a dog that touches its sofa is not the sofa. */
interface Part {
  readonly object: number;
  readonly label: number;
}

function largeParts(truth: Truth): Part[] {
  const [objects, labels] = [objectsOf(truth).data, truth.labels.data];
  const areas = new Map<number, number>();
  for (let start = 0, end = 0; start < objects.length; start = end) {
    while (objects[end] === objects[start] && labels[end] === labels[start]) end++;
    if (objects[start] === 0) continue;
    const key = objects[start] * 256 + labels[start];
    areas.set(key, (areas.get(key) ?? 0) + end - start);
  }
  return [...areas]
    .filter(([, area]) => area >= MIN_OBJECT_AREA)
    .map(([key]) => ({ object: Math.floor(key / 256), label: key % 256 }));
}

/**
 * One masked negative for each wanted object of a Pascal VOC folder, from all its splits. Undefined
 * if `dir` is not such a folder. The masks are read now, as only they tell what objects there are.
 */
export async function openVocNegatives(
  dir: string,
  categories?: readonly string[],
): Promise<Source<Negative> | undefined> {
  if (!isFolder(dir, 'SegmentationClass') || !isFolder(dir, 'JPEGImages')) return undefined;
  const frames = fileDataset(await voc.open(dir, ''), voc, { depth: false }, 'train');
  const wanted = VOC_CLASSES.map(({ name, isThing }) => isThing && isWanted(name, categories));
  const entries: (Part & { frame: number })[] = [];
  for (let frame = 0; frame < frames.length; frame++) {
    const parts = largeParts(await frames.loadTruth(frame)).filter(({ label }) => wanted[label]);
    entries.push(...parts.map((part) => ({ ...part, frame })));
  }
  if (entries.length === 0) {
    throw noObjects(join(dir, 'SegmentationClass'), join(dir, 'JPEGImages'), categories);
  }
  return {
    length: entries.length,
    async load(index) {
      const { frame, object, label } = entries[index];
      const sample = await frames.load(frame);
      const objects = objectsOf(sample).data;
      const data = sample.labels.data.map((own, at) =>
        Number(own === label && objects[at] === object),
      );
      return { image: sample.image, mask: { ...sample.labels, data } };
    },
  };
}
