import type { InstanceMap } from '@oodseg/core';
import { readLabelPng, type LabelImage } from '@oodseg/io';
import { sizedAs, type Companion } from './png-truth.js';

/** Cityscapes stores labelId · 1000 + index for an object, and the bare id for all else. */
export function isCityscapesObject(value: number): boolean {
  return value >= 1000;
}

/** Where the run of equal values from `start` ends. `words` views the same memory as `values`. */
function runEnd(values: LabelImage['data'], words: DataView, start: number): number {
  const size = values.BYTES_PER_ELEMENT;
  const word = Math.imul(values[start], size === 1 ? 0x01010101 : 0x00010001);
  const last = values.byteLength - 8;
  let at = start * size;
  while (at <= last && words.getInt32(at, true) === word && words.getInt32(at + 4, true) === word)
    at += 8;
  let end = at / size;
  while (end < values.length && values[end] === values[start]) end++;
  return end;
}

function keepObjects(
  { width, height, data: values }: LabelImage,
  isObject: (value: number) => boolean,
): InstanceMap {
  const words = new DataView(values.buffer, values.byteOffset, values.byteLength);
  const data = new Int32Array(values.length);
  for (let start = 0, end; start < values.length; start = end) {
    end = runEnd(values, words, start);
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
    read: async (path, labels) =>
      keepObjects(sizedAs(labels, await readLabelPng(path), path), isObject),
  };
}
