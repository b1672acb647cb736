// Fill a polygon into a mask
import { scanPolygon, type Point } from '@oodseg/core';

const mask = { width: 8, height: 8, data: new Uint8Array(64) };
const triangle: Point[] = [
  [0, 0],
  [8, 0],
  [0, 8],
];

scanPolygon(triangle, mask, (y, left, right) => {
  mask.data.fill(1, y * mask.width + left, y * mask.width + right);
});
console.log(mask.data.subarray(32, 40)); // The fifth row
