// A C+1-way head and its score
import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { useBackend } from '@oodseg/backend';
import { outlierClassHead, outlierClassScore } from '@oodseg/heads';

await useBackend();
const features = tfl.input({ shape: [null, null, 16] });
const { classLogits, outlierClassLogit } = outlierClassHead(features, { classCount: 19 });
const model = tfl.model({ inputs: features, outputs: [classLogits, outlierClassLogit] });

const [known, unknown] = model.predict(tf.randomNormal([1, 8, 12, 16])) as tf.Tensor4D[];
console.log(outlierClassScore(known, unknown).shape); // [1, 8, 12]
