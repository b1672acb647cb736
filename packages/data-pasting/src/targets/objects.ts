import type { Sample } from '@oodseg/core';
import { checkFits } from '../geometry.js';
import { thingTable } from './things.js';

/** The pixels of one object in one row. */
export type Span = readonly [y: number, left: number, right: number];

/** The pixels of a thing class that share an instance number. */
export interface CropObject {
  readonly label: number;
  /** In reading order. */
  readonly spans: Span[];
  area: number;
}

/** Is told of each run of pixels with one label. A crowd is thing pixels of no instance. */
type RunVisitor = (start: number, end: number, label: number, isCrowd: boolean) => void;

/** The objects of a crop, in reading order. Without an instance map there are none, and no runs. */
export function findObjects(
  { labels: labelMap, instances }: Pick<Sample, 'labels' | 'instances'>,
  things: readonly number[],
  visit: RunVisitor,
): CropObject[] {
  if (!instances) return [];
  checkFits('instances', instances, labelMap);
  const { width, height, data: labels } = labelMap;
  const ids = instances.data;
  const isThing = thingTable(things);
  const objects = new Map<number, CropObject>();
  for (let y = 0, at = 0; y < height; y++) {
    for (const row = at, end = at + width; at < end;) {
      const start = at;
      const label = labels[at];
      const id = ids[at];
      while (at < end && labels[at] === label && ids[at] === id) at++;
      visit(start, at, label, isThing[label] === 1 && id === 0);
      if (!isThing[label] || id === 0) continue;
      const object = objects.get(id) ?? { label, spans: [], area: 0 };
      if (object.spans.push([y, start - row, at - row]) === 1) objects.set(id, object);
      object.area += at - start;
    }
  }
  return [...objects.values()];
}
