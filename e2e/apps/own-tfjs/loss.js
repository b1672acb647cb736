// The user's own tfjs-core makes the tensors, and differentiates our loss.
import '@tensorflow/tfjs-backend-cpu';
import * as tf from '@tensorflow/tfjs-core';
import { crossEntropyLoss } from '@oodseg/losses';

const labels = tf.tensor3d([0], [1, 1, 1], 'int32');
const lossOf = (logits) => crossEntropyLoss(logits, labels);
const { value, grad } = tf.valueAndGrad(lossOf)(tf.zeros([1, 1, 1, 2]));
console.log(JSON.stringify({ loss: value.arraySync(), gradient: [...grad.dataSync()] }));
