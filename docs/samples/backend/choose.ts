// Start the fastest backend that works here
import { describeBackend, useBackend } from '@oodseg/backend';

console.log(await useBackend('auto')); // 'xla' with an NVIDIA GPU, else usually 'onnx'
console.log(describeBackend());
