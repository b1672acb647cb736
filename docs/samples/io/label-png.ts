// Labels of 16 bits survive a PNG
import { decodeLabelPng, encodeLabelPng, readLabelPng, writeFileAtomic } from '@oodseg/io';

const png = await encodeLabelPng({ width: 2, height: 1, data: Uint16Array.of(7, 26000) });
await writeFileAtomic('instances.png', png);

console.log((await readLabelPng('instances.png')).data); // 7, 26000
console.log((await decodeLabelPng(png, 'the upload')).data); // The same
