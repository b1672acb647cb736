// Masks in COCO's run-length form
import { decodeMask, encodeMask, maskArea } from '@oodseg/core';

const encoded = encodeMask({ width: 3, height: 2, data: Uint8Array.of(0, 1, 1, 0, 1, 0) });
console.log(JSON.stringify(encoded)); // pycocotools reads this
console.log(maskArea(encoded)); // 3
console.log(decodeMask(encoded).data); // 0, 1, 1, 0, 1, 0
