// Negatives that need no download
import { Random } from '@oodseg/core';
import { generateNegative, sceneNegatives } from '@oodseg/datasets';

const { image, mask, box } = generateNegative({ random: new Random(1) });
console.log(image.width, mask ? 'with a mask' : box ? 'with a box' : 'whole');

const negatives = sceneNegatives(500); // A source for `mixedBatch`
console.log(negatives.length, (await negatives.load(499)).image.width); // 500, 128
