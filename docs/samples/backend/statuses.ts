// See what works here, as oodseg doctor does
import { backendStatuses, fallbackKernels } from '@oodseg/backend';

for (const { name, predicts, trains, detail } of await backendStatuses()) {
  console.log(name, { predicts, trains }, detail);
}
console.log(fallbackKernels().includes('FFT')); // true: it cannot be used inside `jit`
