// The raw numbers of a PNG, such as a disparity map
import { decodePngSamples, encodeLabelPng, readPngSamples, writeFileAtomic } from '@oodseg/io';

const png = await encodeLabelPng({ width: 2, height: 1, data: Uint16Array.of(0, 5121) });
await writeFileAtomic('disparity.png', png);

const { channels, data } = await readPngSamples('disparity.png');
console.log(channels, (data[1] - 1) / 256); // 1 channel, and a disparity of 20
console.log((await decodePngSamples(png, 'the upload')).data); // 0, 5121
