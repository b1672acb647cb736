// A confidence head and its score
import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { useBackend } from '@oodseg/backend';
import { confidenceHead, confidenceScore } from '@oodseg/heads';

await useBackend();
const features = tfl.input({ shape: [null, null, 16] });
const model = tfl.model({ inputs: features, outputs: confidenceHead(features) });

const logit = model.predict(tf.randomNormal([1, 8, 12, 16])) as tf.Tensor4D;
console.log(confidenceScore(logit).shape); // [1, 8, 12]
