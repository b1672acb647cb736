// A random crop for training
import { Random } from '@oodseg/core';
import { augmentSample, jitterColors } from '@oodseg/data-pasting';
import { generateScene } from '@oodseg/datasets';

const random = new Random(1);
const scene = generateScene({ random });

const crop = augmentSample(scene, { width: 64, height: 64 }, random, { scaleJitter: [0.5, 2] });
console.log(crop.image.width, crop.labels.width); // 64, 64
console.log(jitterColors(scene.image, random, 0.3).data.subarray(0, 3)); // Colours alone
