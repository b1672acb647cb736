// A model of the all-in-one tfjs package gets our head, learns under `fit`, and is reloaded.
import * as tf from '@tensorflow/tfjs';
import { outlierHead } from '@oodseg/heads';
import { crossEntropyFitLoss, outlierTargets } from '@oodseg/losses';

const image = tf.input({ shape: [1, 2, 1] });
const kernelInitializer = tf.initializers.heNormal({ seed: 1 });
const features = tf.layers.conv2d({ filters: 4, kernelSize: 1, kernelInitializer }).apply(image);
const model = tf.model({ inputs: image, outputs: outlierHead(features) });
model.compile({ optimizer: tf.train.adam(0.1), loss: crossEntropyFitLoss() });

const images = tf.tensor4d([-1, 1], [1, 1, 2, 1]);
const targets = outlierTargets(tf.tensor3d([0, 254], [1, 1, 2], 'int32'));
const { history } = await model.fit(images, targets, { epochs: 40, verbose: 0 });

const saved = await model.save(tf.io.withSaveHandler(async (artifacts) => artifacts));
const reloaded = await tf.loadLayersModel(tf.io.fromMemory(saved));
const isOutlier = [...reloaded.predict(images).argMax(3).dataSync()];
console.log(JSON.stringify({ loss: history.loss.at(-1), isOutlier }));
