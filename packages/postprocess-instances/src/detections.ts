import type { Size } from '@oodseg/core';
import { maskSide, type Detections } from './evidence.js';
import { pasteMask, type Corners } from './paste-mask.js';
import type { KnownRegion } from './region.js';

/** A box around an object and its mirror image is half inside; one around the mirror image is not. */
const LEAST_SHARE_INSIDE = 1 / 3;
const SAME_OBJECT_IOU = 0.5;

interface Candidate {
  readonly slot: number;
  readonly box: Corners;
  /** The part of `box` that is not over padding. */
  readonly inside: Corners;
}

const areaOfBox = ([x0, y0, x1, y1]: Corners): number =>
  Math.max(x1 - x0, 0) * Math.max(y1 - y0, 0);

function intersection(a: Corners, b: Corners): Corners {
  return [Math.max(a[0], b[0]), Math.max(a[1], b[1]), Math.min(a[2], b[2]), Math.min(a[3], b[3])];
}

function isOfImage({ box, inside }: Candidate): boolean {
  return [0, 1].every(
    (axis) =>
      box[axis + 2] > box[axis] &&
      inside[axis + 2] - inside[axis] >= LEAST_SHARE_INSIDE * (box[axis + 2] - box[axis]),
  );
}

/** The detector has compared whole boxes. Two may be the same once the padding is cut off. */
function isSameOnceCut(a: Candidate, b: Candidate): boolean {
  if ([a, b].every(({ box, inside }) => areaOfBox(box) === areaOfBox(inside))) return false;
  const shared = areaOfBox(intersection(a.inside, b.inside));
  return shared > SAME_OBJECT_IOU * (areaOfBox(a.inside) + areaOfBox(b.inside) - shared);
}

/** The detections' masks at the image's size, surest first, without those of the padding. */
export function detectedRegions(detections: Detections, image: Size, input: Size): KnownRegion[] {
  const { boxes, scores, labels, masks } = detections;
  const slots = [...scores.keys()].filter((slot) => scores[slot] > 0);
  const kept: Candidate[] = [];
  for (const slot of slots.sort((a, b) => scores[b] - scores[a])) {
    const [x0, y0, x1, y1] = boxes.subarray(4 * slot, 4 * slot + 4);
    const box = [x0, y0, x1, y1] as const;
    const candidate = { slot, box, inside: intersection(box, [x0, y0, input.width, input.height]) };
    const repeats = (other: Candidate): boolean =>
      labels[other.slot] === labels[slot] && isSameOnceCut(candidate, other);
    if (isOfImage(candidate) && !kept.some(repeats)) kept.push(candidate);
  }

  const side = maskSide(detections);
  const [zoomX, zoomY] = [image.width / input.width, image.height / input.height];
  return kept.map(({ slot, box: [x0, y0, x1, y1] }) => {
    const mask = masks.subarray(slot * side * side, (slot + 1) * side * side);
    const region = pasteMask(mask, side, [x0 * zoomX, y0 * zoomY, x1 * zoomX, y1 * zoomY], image);
    return { region, label: labels[slot], confidence: scores[slot] };
  });
}
