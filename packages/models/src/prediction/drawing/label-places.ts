import type { Box, Size } from '@oodseg/core';

/** How many label heights a label may move away from its object. */
const MOST_STEPS = 4;
/** In places of the order of candidates: of hiding a whole object, and of a line under a label. */
const [HIDING_COST, CROSSING_COST] = [100, 12];

/** The pixels that two boxes share, once `a` has grown by `margin` on each side. */
function overlap(a: Box, b: Box, margin = 0): number {
  const across = Math.min(a.x + a.width + margin, b.x + b.width) - Math.max(a.x - margin, b.x);
  const down = Math.min(a.y + a.height + margin, b.y + b.height) - Math.max(a.y - margin, b.y);
  return Math.max(across, 0) * Math.max(down, 0);
}

/** Above and below `object`, nearest first, moved into the image. */
function candidates(object: Box, { width, height }: Size, image: Size, gap: number): Box[] {
  const middle = object.x + object.width / 2;
  const lefts = [middle - width / 2, middle - 2 * gap, middle + 2 * gap - width];
  const tops = Array.from({ length: MOST_STEPS + 1 }, (_, step) => [
    object.y - gap - height - step * (height + gap),
    object.y + object.height + gap + step * (height + gap),
  ]);
  const within = (value: number, most: number): number =>
    Math.round(Math.min(Math.max(value, 0), most));
  return tops.flat().flatMap((top) =>
    lefts.map((left) => ({
      x: within(left, image.width - width),
      y: within(top, image.height - height),
      width,
      height,
    })),
  );
}

/** The strip along which a line from `place` to `object` would run. */
function pathBetween(place: Box, object: Box): Box {
  const x = Math.min(Math.max(object.x + object.width / 2, place.x), place.x + place.width);
  const y = Math.min(place.y + place.height, object.y + object.height);
  return { x, y, width: 1, height: Math.max(place.y, object.y) - y };
}

/**
 * A place for the label of `object` that is inside the image and `gap` clear of the `taken` ones.
 * It is the nearest that hides little of the `objects` and has no label in between. There may be none.
 */
export function placeLabel(
  object: Box,
  label: Size,
  scene: { image: Size; gap: number; taken: readonly Box[]; objects: readonly Box[] },
): Box | undefined {
  const { image, gap, taken, objects } = scene;
  if (label.width > image.width || label.height > image.height) return undefined;
  let [best, least]: [Box | undefined, number] = [undefined, Infinity];
  for (const [rank, place] of candidates(object, label, image, gap).entries()) {
    if (taken.some((other) => overlap(place, other, gap) > 0)) continue;
    const path = pathBetween(place, object);
    const crossed = taken.filter((other) => overlap(path, other) > 0).length;
    const hidden = objects.reduce(
      (sum, box) => sum + overlap(place, box) / (box.width * box.height),
      0,
    );
    const cost = rank + HIDING_COST * hidden + CROSSING_COST * crossed;
    if (cost < least) [best, least] = [place, cost];
  }
  return best;
}
