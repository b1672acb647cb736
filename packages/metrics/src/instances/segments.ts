import { runEnds, type Truth } from '@oodseg/core';

/** The pixels of one image that share a label and an instance number. */
export interface Segment {
  readonly label: number;
  /** False for stuff, crowds and void, whose instance number is 0. */
  readonly isObject: boolean;
  area: number;
}

/** An image cut into segments. */
export interface Segmentation {
  readonly segments: Segment[];
  /** The segments as stretches in reading order: where each ends, and its index in `segments`. */
  readonly ends: number[];
  readonly owners: number[];
}

/** Cuts an image into segments. Where `hasObjects(label)` is false, instance numbers are ignored. */
export function segmentsOf(
  { labels, instances }: Truth,
  hasObjects: (label: number) => boolean = () => true,
): Segmentation {
  const { data } = labels;
  const ids = instances?.data ?? new Int32Array(data.length);
  const indices = new Map<number, number>();
  const result: Segmentation = { segments: [], ends: [], owners: [] };
  const [labelEnd, idEnd] = [runEnds(data), runEnds(ids)];
  for (let start = 0, end, ofLabel = 0, ofId = 0; start < data.length; start = end) {
    const label = data[start];
    const id = ids[start];
    if (ofLabel === start) ofLabel = labelEnd(start);
    if (ofId === start) ofId = idEnd(start);
    end = Math.min(ofLabel, ofId);
    const isObject = id !== 0 && hasObjects(label);
    const key = isObject ? 256 * id + label : label;
    let index = indices.get(key);
    if (index === undefined) {
      index = result.segments.push({ label, isObject, area: 0 }) - 1;
      indices.set(key, index);
    }
    result.segments[index].area += end - start;
    result.ends.push(end);
    result.owners.push(index);
  }
  return result;
}
