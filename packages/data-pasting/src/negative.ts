import { IGNORE_LABEL, OUTLIER_LABEL, wholeOf } from '@oodseg/core';
import type { Box, Mask, Negative, Sample } from '@oodseg/core';
import { blankMap, checkFits, clipBox } from './geometry.js';
import type { NegativeRegion } from './options.js';

function maskBounds({ width, height, data }: Mask): Box {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    const row = y * width;
    let first = 0;
    while (first < width && data[row + first] === 0) first++;
    if (first === width) continue;
    let end = width;
    while (end > right && data[row + end - 1] === 0) end--;
    [left, right] = [Math.min(left, first), end];
    [top, bottom] = [Math.min(top, y), y + 1];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** The box around what is an outlier in `negative`; nothing if its mask or box is empty. */
export function outlierBox({ image, mask, box }: Negative): Box | undefined {
  if (mask) checkFits('mask', mask, image);
  return clipBox(mask ? maskBounds(mask) : (box ?? wholeOf(image)), image);
}

/** `negative` without any marking that is finer than `region`. */
export function coarsened(negative: Negative, region: NegativeRegion): Negative {
  if (region === 'mask') return negative;
  const { image, mask, box } = negative;
  return region === 'box' ? { image, box: box ?? (mask && maskBounds(mask)) } : { image };
}

/**
 * A negative as a sample of its own. Its mask, or else its box, or else all of it is
 * `OUTLIER_LABEL`. The rest may well show known classes, so it is `IGNORE_LABEL`.
 */
export function negativeSample(negative: Negative): Sample {
  const { image, mask } = negative;
  const labels = blankMap(image, Uint8Array);
  labels.data.fill(IGNORE_LABEL);
  const box = outlierBox(negative);
  if (mask) {
    for (let at = 0; at < mask.data.length; at++) {
      if (mask.data[at] !== 0) labels.data[at] = OUTLIER_LABEL;
    }
  } else if (box) {
    for (let y = box.y; y < box.y + box.height; y++) {
      const start = y * image.width + box.x;
      labels.data.fill(OUTLIER_LABEL, start, start + box.width);
    }
  }
  return { image, labels };
}
