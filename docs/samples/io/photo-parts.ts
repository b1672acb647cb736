// Read a photo's transparency, or only a part of it
import type { Box } from '@oodseg/core';
import { encodeJpeg, readPhotoQuickly, readPhotoWithAlpha, writeFileAtomic } from '@oodseg/io';

const grey = { width: 64, height: 64, data: new Uint8Array(64 * 64 * 3).fill(128) };
await writeFileAtomic('grey.jpg', await encodeJpeg(grey));

const { mask } = await readPhotoWithAlpha('grey.jpg');
console.log(mask); // undefined: only a cut-out has one
const partNeeded = (): Box => ({ x: 40, y: 40, width: 4, height: 4 });
const { image } = await readPhotoQuickly('grey.jpg', { partNeeded });
console.log(image.width, image.held); // 64, but only the 16×16 pixels at (32, 32) were decoded
