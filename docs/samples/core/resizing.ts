// Resize a photo, its labels and its scores
import { resizeImage, resizeLabels, resizeScores, type ChannelData } from '@oodseg/core';

const [small, large] = [
  { width: 2, height: 1 },
  { width: 4, height: 1 },
];

const image = resizeImage({ ...small, data: Uint8Array.of(0, 0, 0, 200, 200, 200) }, large);
console.log(image.data.length); // 12
const ids: ChannelData = Int32Array.of(0, 4);
console.log(resizeLabels({ ...small, data: ids }, large).data); // 0, 0, 4, 4
console.log(resizeScores({ ...small, data: Float32Array.of(0, 4) }, large).data); // 0, 1, 3, 4
