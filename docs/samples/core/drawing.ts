// Scale, crop and flip onto a canvas in one pass
import { drawImage, drawLabels, partDrawn } from '@oodseg/core';

const image = { width: 2, height: 1, data: Uint8Array.of(255, 0, 0, 0, 0, 255) }; // Red, blue
const labels = { width: 2, height: 1, data: Uint8Array.of(1, 2) };
const canvas = { width: 4, height: 1, data: new Uint8Array(12) };
const canvasLabels = { width: 4, height: 1, data: new Uint8Array(4) };

const placement = { x: 1, y: 0, width: 4, height: 1, flip: true }; // Overhangs by a pixel
drawImage(canvas, image, placement);
drawLabels(canvasLabels, labels, placement);
console.log(canvasLabels.data); // 0, 2, 2, 1
console.log(partDrawn(canvas, image, placement)); // The box of the image that was read
