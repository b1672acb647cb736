// Exchange weights with PyTorch
import { decodeSafetensors, encodeSafetensors, readSafetensors, writeFileAtomic } from '@oodseg/io';

const weights = new Map([['head.bias', { shape: [2], data: Float32Array.of(0.5, -0.5) }]]);
const bytes = encodeSafetensors(weights, { step: '100' });
await writeFileAtomic('head.safetensors', bytes);

console.log((await readSafetensors('head.safetensors')).tensors.get('head.bias'));
console.log(decodeSafetensors(bytes, 'the upload').metadata); // { step: '100' }
