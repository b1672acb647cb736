import * as tf from '@tensorflow/tfjs-core';
import { RecordingBackend } from './recorder/recording-backend.js';

/** Zeros in memory that threads share. */
export function sharedFloats(length: number): Float32Array {
  return new Float32Array(new SharedArrayBuffer(length * Float32Array.BYTES_PER_ELEMENT));
}

/**
 * Room for a large weight, where the active backend compiles with it fastest: on `onnx`, in memory
 * that its thread shares. Leave it unchanged once it is in a tensor.
 */
export function weightArray(length: number): Float32Array {
  const backend = tf.backend();
  if (backend instanceof RecordingBackend && backend.runtime.borrowsWeights)
    return sharedFloats(length);
  return new Float32Array(length);
}
