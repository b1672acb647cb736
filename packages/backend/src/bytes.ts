import * as tf from '@tensorflow/tfjs-core';
import { RecordingBackend } from './recorder/recording-backend.js';

/**
 * An int32 tensor of pixels or labels. `onnx` and `xla` keep and upload it as bytes, a quarter of
 * the traffic, so leave `data` unchanged afterwards.
 */
export function bytesTensor<Rank extends tf.Rank>(
  data: Uint8Array,
  shape: tf.ShapeMap[Rank],
): tf.Tensor<Rank> {
  const size = tf.util.sizeFromShape(shape);
  if (data.length !== size) {
    throw new Error(`A tensor of shape [${shape.join()}] takes ${size} bytes, not ${data.length}.`);
  }
  const values = tf.backend() instanceof RecordingBackend ? data : new Int32Array(data);
  return tf.engine().makeTensor(values, shape, 'int32') as tf.Tensor<Rank>;
}
