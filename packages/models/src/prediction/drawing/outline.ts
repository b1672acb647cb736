import { forEachColumn, maskRuns, type Box, type RunLengthMask } from '@oodseg/core';

/** The border of a mask. */
export interface Outline {
  readonly box: Box;
  /** The pixels of the mask that have a side on a pixel outside it. */
  readonly points: readonly (readonly [x: number, y: number])[];
}

type Stretch = readonly [x: number, top: number, bottom: number];

/** Nothing for an empty mask. Only the mask's box is decoded. */
export function outlineOf(mask: RunLengthMask): Outline | undefined {
  const stretches: Stretch[] = [];
  forEachColumn(maskRuns(mask), mask.size[0], (...stretch) => stretches.push(stretch));
  if (stretches.length === 0) return undefined;
  const [left, right] = [stretches[0][0], stretches[stretches.length - 1][0] + 1];
  const top = stretches.reduce((least, stretch) => Math.min(least, stretch[1]), Infinity);
  const bottom = stretches.reduce((most, stretch) => Math.max(most, stretch[2]), 0);

  // Column by column, with an empty pixel all around.
  const step = bottom - top + 2;
  const inside = new Uint8Array((right - left + 2) * step);
  const placeOf = (x: number, y: number): number => (x - left + 1) * step + y - top + 1;
  for (const [x, from, to] of stretches) inside.fill(1, placeOf(x, from), placeOf(x, to));
  const points: [number, number][] = [];
  for (const [x, from, to] of stretches) {
    for (let y = from, at = placeOf(x, from); y < to; y++, at++) {
      if (inside[at - 1] & inside[at + 1] & inside[at - step] & inside[at + step]) continue;
      points.push([x, y]);
    }
  }

  const box = { x: left, y: top, width: right - left, height: bottom - top };
  return { box, points };
}
