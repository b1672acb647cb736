import type { ClassInfo } from '@oodseg/core';

/** The Cityscapes classes within each of CamVid's 11, going by the 32 that those were merged from. */
const CAMVID_COVERS: ReadonlyMap<string, string> = new Map([
  ['building', 'building|wall'],
  ['pavement', 'sidewalk'],
  ['tree', 'vegetation|terrain'],
  ['sign', 'traffic light|traffic sign'],
  ['car', 'car|truck|bus|train'],
  ['pedestrian', 'person'],
  ['bicyclist', 'rider|motorcycle|bicycle'],
]);

/**
 * The labels among `classes` that the class `name` of a dataset in `layout` stands for; none if it
 * matches nothing. A name stands for the class of that name, `car|truck` for either, and `*` for
 * any. CamVid's classes stand for those of Cityscapes that they contain.
 */
export function classesCovered(
  name: string,
  layout: string,
  classes: readonly Pick<ClassInfo, 'name'>[],
): number[] {
  const names = classes.map((known) => known.name);
  function labelsOf(text: string): number[] | undefined {
    const labels = text.split('|').map((part) => names.indexOf(part.trim()));
    return labels.includes(-1) ? undefined : [...new Set(labels)].sort((a, b) => a - b);
  }
  const cover = layout === 'camvid' ? CAMVID_COVERS.get(name) : undefined;
  const inCityscapes = cover === undefined ? undefined : labelsOf(cover);
  if (inCityscapes) return inCityscapes;
  if (names.includes(name)) return [names.indexOf(name)];
  return name === '*' ? [...names.keys()] : (labelsOf(name) ?? []);
}
