import type { Box, Size } from '@oodseg/core';

/** How many label heights a label may move away from its object. */
const MOST_STEPS = 4;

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

/**
 * A place for the label of `object` that is inside the image and `gap` clear of the `taken` ones.
 * It hides no more than a third of any of the `objects` if it can. There may be none.
 */
export function placeLabel(
  object: Box,
  label: Size,
  scene: { image: Size; gap: number; taken: readonly Box[]; objects: readonly Box[] },
): Box | undefined {
  const { image, gap, taken, objects } = scene;
  if (label.width > image.width || label.height > image.height) return undefined;
  const free = candidates(object, label, image, gap).filter((place) =>
    taken.every((other) => overlap(place, other, gap) === 0),
  );
  const hidesLittle = (place: Box): boolean =>
    objects.every((box) => 3 * overlap(place, box) <= box.width * box.height);
  return free.find(hidesLittle) ?? free[0];
}
