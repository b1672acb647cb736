// Write a photo and read it back
import { decodePhoto, encodeJpeg, readPhoto, readPhotoSize, writeFileAtomic } from '@oodseg/io';

const grey = { width: 64, height: 32, data: new Uint8Array(64 * 32 * 3).fill(128) };
const jpeg = await encodeJpeg(grey, 90);
await writeFileAtomic('photos/grey.jpg', jpeg);

console.log(await readPhotoSize('photos/grey.jpg')); // { width: 64, height: 32 }
const fromFile = await readPhoto('photos/grey.jpg');
const fromBytes = await decodePhoto(jpeg, 'the upload');
console.log(fromFile.data.length, fromBytes.data.length); // 6144 each
