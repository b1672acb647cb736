// Use a folder of photos as negatives
import { openNegatives, VOC_ANIMALS } from '@oodseg/datasets';
import { encodeJpeg, writeFileAtomic } from '@oodseg/io';

const photo = await encodeJpeg({ width: 32, height: 32, data: new Uint8Array(32 * 32 * 3) });
await writeFileAtomic('photos/cat/1.jpg', photo);
await writeFileAtomic('photos/sofa/1.jpg', photo);

console.log((await openNegatives('photos')).length); // 2
console.log((await openNegatives('photos', { categories: VOC_ANIMALS })).length); // 1
