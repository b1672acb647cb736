// Cut a negative along a random outline, and use it alone or pasted
import { OUTLIER_LABEL, Random } from '@oodseg/core';
import {
  negativeSample,
  OUTLINE_SHAPES,
  pasteAtOwnSize,
  randomOutline,
} from '@oodseg/data-pasting';
import { generateScene } from '@oodseg/datasets';

const random = new Random(1);
const image = { width: 32, height: 32, data: new Uint8Array(32 * 32 * 3).fill(200) };
const negative = { image, mask: randomOutline(image, random, random.pick(OUTLINE_SHAPES)) };

console.log(new Set(negativeSample(negative).labels.data)); // 254 inside, 255 around it
const pasted = pasteAtOwnSize(generateScene({ random }), negative, random, { minShare: 0 });
console.log(pasted?.labels.data.includes(OUTLIER_LABEL)); // true
