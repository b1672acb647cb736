// See which ops the active backend runs as one kernel
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { KERNELS } from '@oodseg/ops';

await useBackend();
for (const [op, kernel] of Object.entries(KERNELS)) {
  console.log(op, tf.getKernel(kernel, tf.getBackend()) ? 'one kernel' : 'composed');
}
