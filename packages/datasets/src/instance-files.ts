import { discard, runEnds, type InstanceMap } from '@oodseg/core';
import { readLabelPng, type LabelImage } from '@oodseg/io';
import { sizedAs, type Companion } from './png-truth.js';

/** Cityscapes stores labelId · 1000 + index for an object, and the bare id for all else. */
export function isCityscapesObject(value: number): boolean {
  return value >= 1000;
}

function keepObjects(
  { width, height, data: values }: LabelImage,
  isObject: (value: number) => boolean,
): InstanceMap {
  const runEnd = runEnds(values);
  const data = new Int32Array(values.length);
  for (let start = 0, end; start < values.length; start = end) {
    end = runEnd(start);
    if (isObject(values[start])) data.fill(values[start], start, end);
  }
  return { width, height, data };
}

/** Instance PNGs of up to 16 bits. Values that pass `isObject` are kept, and the rest become 0. */
export function instancePngs(
  files: ReadonlyMap<string, string>,
  isObject: (value: number) => boolean,
): Companion<InstanceMap> {
  return {
    files,
    async read(path, labels) {
      const stored = await readLabelPng(path);
      const instances = keepObjects(sizedAs(labels, stored, path), isObject);
      discard(stored);
      return instances;
    },
  };
}
