import * as tf from '@tensorflow/tfjs-core';
import { RecordingBackend } from './recorder/recording-backend.js';

/**
 * Room for a large weight, where the active backend compiles with it fastest: on `onnx`, in memory
 * that its thread shares. Leave it unchanged once it is in a tensor.
 */
export function weightArray(length: number): Float32Array {
  const backend = tf.backend();
  if (backend instanceof RecordingBackend && backend.runtime.borrowsWeights) {
    return new Float32Array(new SharedArrayBuffer(length * Float32Array.BYTES_PER_ELEMENT));
  }
  return new Float32Array(length);
}
