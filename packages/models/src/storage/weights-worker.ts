// A thread that reads the weights of the model at a path, for `loadModelAt`, into shared memory.
// Filling that much fresh memory takes as long as loading TensorFlow.js, so the two run side by side.
import { parentPort, workerData } from 'node:worker_threads';
import { decodeKeepingInt8, fileWithin, readBytes, type Safetensors } from '@oodseg/io';
import { isPackedFile, WEIGHTS_FILE } from './file-names.js';
import { dequantise } from './quantise.js';

function sharedFloats(length: number): Float32Array {
  return new Float32Array(new SharedArrayBuffer(length * Float32Array.BYTES_PER_ELEMENT));
}

async function readWeights(path: string): Promise<Safetensors> {
  const file = isPackedFile(path) ? path : await fileWithin(path, WEIGHTS_FILE);
  const { tensors, metadata } = decodeKeepingInt8(await readBytes(file), file);
  return { tensors: dequantise(tensors, file, sharedFloats), metadata };
}

void readWeights(workerData as string).then((weights) => parentPort?.postMessage(weights));
