// The mask of a COCO annotation
import { rasterizeSegmentation } from '@oodseg/datasets';

const square = [2, 2, 6, 2, 6, 6, 2, 6]; // x1, y1, x2, y2, …
const mask = rasterizeSegmentation([square], { width: 8, height: 8 });
console.log(mask.data.filter(Boolean).length); // 16
