// What is written on and beside the picture.
import { mergeOutliers, OUTLIER_LABEL, type PredictedInstance } from '@oodseg/core';
import { element } from './elements.js';
import type { Analysis } from './messages.js';
import { forEachPixel, UNKNOWN_COLOR } from './painting.js';

/** Classes with a smaller share of the picture are left out of the legend. */
const LEAST_SHARE = 0.0005;

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** A numbered frame around an object, placed in shares of the picture so that it scales with it. */
export function objectBox({ mask }: PredictedInstance, index: number): HTMLElement {
  const [height, width] = mask.size;
  let [left, top, right, bottom] = [width, height, 0, 0];
  forEachPixel(mask, (x, y) => {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + 1);
    bottom = Math.max(bottom, y + 1);
  });
  const box = element('div', element('b', `${index + 1}`));
  const margins = [top / height, 1 - right / width, 1 - bottom / height, left / width];
  box.style.inset = margins.map(percent).join(' ');
  // There is no room for the number above it.
  box.classList.toggle('high', top / height < 0.1);
  return box;
}

/** An object's number and its mean outlier score. */
export function objectEntry({ confidence }: PredictedInstance, index: number): HTMLElement {
  return element('li', element('b', `${index + 1}`), ` score ${confidence.toFixed(2)}`);
}

/** The classes in the picture with their shares of it, largest first. */
export function legendEntries(analysis: Analysis, threshold: number): HTMLElement[] {
  const labels = mergeOutliers(analysis.classes, analysis.outlier, threshold).data;
  const counts = new Uint32Array(256);
  for (let pixel = 0; pixel < labels.length; pixel++) counts[labels[pixel]]++;
  return [
    ...analysis.classList.map(({ name, color }, label) => ({ name, color, count: counts[label] })),
    { name: 'unknown', color: UNKNOWN_COLOR, count: counts[OUTLIER_LABEL] },
  ]
    .filter(({ count }) => count >= LEAST_SHARE * labels.length)
    .sort((a, b) => b.count - a.count)
    .map(({ name, color, count }) => {
      const swatch = element('i');
      swatch.style.background = `rgb(${color.join(' ')})`;
      return element('li', swatch, `${name} `, element('small', percent(count / labels.length)));
    });
}
