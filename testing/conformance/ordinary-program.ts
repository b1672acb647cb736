// A tfjs program that knows nothing of oodseg. It runs on whichever backend is active.
import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { seededTensor } from '../gradients.js';

const BATCH_SIZE = 4;
const IMAGE = [8, 10, 2];
const CLASS_COUNT = 3;

function createNetwork(): tfl.Sequential {
  const seeded = (seed: number) => ({ kernelInitializer: tfl.initializers.heNormal({ seed }) });
  return tfl.sequential({
    layers: [
      tfl.layers.conv2d({
        inputShape: IMAGE,
        filters: 4,
        kernelSize: 3,
        padding: 'same',
        useBias: false,
        ...seeded(1),
      }),
      tfl.layers.batchNormalization(),
      tfl.layers.reLU(),
      tfl.layers.maxPooling2d({ poolSize: 2 }),
      tfl.layers.dropout({ rate: 0.25, seed: 2 }),
      tfl.layers.conv2d({ filters: 4, kernelSize: 3, activation: 'tanh', ...seeded(3) }),
      tfl.layers.flatten(),
      tfl.layers.dense({ units: CLASS_COUNT, activation: 'softmax', ...seeded(4) }),
    ],
  });
}

/**
 * Fits a small convolutional net with batch norm and dropout, two batches an epoch. It gives the
 * losses, the accuracies, the predictions, their gradient for the images, and the final weights.
 */
export async function runOrdinaryProgram({
  epochs = 3,
  onEpochEnd,
}: { epochs?: number; onEpochEnd?: () => void } = {}): Promise<ArrayLike<number>[]> {
  const network = createNetwork();
  const optimizer = tf.train.adam(0.01, 0.9, 0.999, 1e-3);
  const images = seededTensor([2 * BATCH_SIZE, ...IMAGE], 5);
  const targets = tf.tidy(() =>
    tf.oneHot(tf.tensor1d([0, 1, 2, 0, 2, 1, 1, 0], 'int32'), CLASS_COUNT),
  );
  network.compile({ optimizer, loss: 'categoricalCrossentropy', metrics: ['accuracy'] });
  const { history } = await network.fit(images, targets, {
    epochs,
    batchSize: BATCH_SIZE,
    shuffle: false,
    verbose: 0,
    callbacks: { onEpochEnd },
  });
  const outputs = tf.tidy(() => {
    const predict = (x: tf.Tensor): tf.Tensor => network.apply(x) as tf.Tensor;
    return [predict(images), ...tf.grads((x) => tf.sum(tf.mul(predict(x), targets)))([images])];
  });
  const values = await Promise.all([...outputs, ...network.getWeights()].map((x) => x.data()));
  tf.dispose([images, targets, outputs]);
  optimizer.dispose();
  network.dispose();
  return [history.loss as number[], history.acc as number[], ...values];
}
