// A thread that reads the weights of the model at a path, for `loadModelAt`, into shared memory.
// Filling that much fresh memory takes as long as loading TensorFlow.js, so the two run side by side.
import { createHash } from 'node:crypto';
import { parentPort, workerData } from 'node:worker_threads';
import { decodeKeepingInt8, fileWithin, readBytes, type Safetensors } from '@oodseg/io';
import { isPackedFile, WEIGHTS_FILE } from './file-names.js';
import { dequantise } from './quantise.js';

function sharedFloats(length: number): Float32Array {
  return new Float32Array(new SharedArrayBuffer(length * Float32Array.BYTES_PER_ELEMENT));
}

/** Posts the weights, and then the SHA-256 of their file, which is wanted later. */
async function readWeights(path: string): Promise<void> {
  const file = isPackedFile(path) ? path : await fileWithin(path, WEIGHTS_FILE);
  const bytes = await readBytes(file);
  const { tensors, metadata } = decodeKeepingInt8(bytes, file);
  const weights: Safetensors = { tensors: dequantise(tensors, file, sharedFloats), metadata };
  parentPort?.postMessage(weights);
  parentPort?.postMessage(createHash('sha256').update(bytes).digest('hex'));
}

void readWeights(workerData as string);
