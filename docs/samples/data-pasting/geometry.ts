// Scale, crop and flip an image together with its labels
import { Random } from '@oodseg/core';
import { cropSample, flipSample, placeSample, scaleSample } from '@oodseg/data-pasting';
import { generateScene } from '@oodseg/datasets';

const scene = generateScene({ random: new Random(1), size: { width: 128, height: 64 } });
const crop = { width: 64, height: 64 };

const stepwise = cropSample(flipSample(scaleSample(scene, 2)), { x: 96, y: 32, ...crop });
const atOnce = placeSample(scene, crop, { x: -96, y: -32, width: 256, height: 128, flip: true });
console.log(stepwise.labels.width, atOnce.labels.width); // 64, 64
