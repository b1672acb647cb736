import * as tf from '@tensorflow/tfjs-core';
import { crossEntropyLoss } from '@oodseg/losses';
import { createPretrainedPredictor } from '@oodseg/pretrained';
import street from './street.jpg';

async function main() {
  const predictor = await createPretrainedPredictor();
  const { classes } = await predictor.predict(street);
  // Gradients are registered as a side effect, which the bundler must have kept.
  const labels = tf.tensor3d([0], [1, 1, 1], 'int32');
  const gradient = tf.grad((logits) => crossEntropyLoss(logits, labels))(tf.zeros([1, 1, 1, 2]));
  return {
    classes: [...classes.data],
    gradient: [...(await gradient.data())],
  };
}

window.result = main();
