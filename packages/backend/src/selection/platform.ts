// Node's backends. The browser build takes `browser-platform.ts` in place of this file.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type * as tf from '@tensorflow/tfjs-core';
import { onnxRuntime } from '../onnx/runtime.js';
import { openLink } from '../onnx/worker-link.js';
import type { RecordingBackend } from '../recorder/recording-backend.js';
import { registerRuntime } from '../recorder/register.js';
import type { Runtime } from '../runtime.js';
import { createXlaRuntime } from '../xla/runtime.js';
import { CPU, loadWasm, unavailable, type CoreCopy, type Platform } from './catalog.js';
import { TENSORFLOW, usesGpu } from './tensorflow.js';

const CORE_ENTRY = /[\\/]dist[\\/]tf-core\.node\.js$/;

function loadedCores(): CoreCopy[] {
  return Object.entries(createRequire(import.meta.url).cache)
    .filter(([file]) => CORE_ENTRY.test(file))
    .map(([file, core]) => ({ version: core?.exports.version_core, path: dirname(dirname(file)) }));
}

const isWebAssembly = (description: string): boolean => description.includes('WebAssembly');

function isNativeOnnx(backend: tf.KernelBackend): boolean {
  return !isWebAssembly((backend as RecordingBackend).runtime.description);
}

async function startOnnx(): Promise<Runtime> {
  const link = await openLink();
  // Its description says how to get full speed, and nothing else would show why it is slow.
  if (isWebAssembly(link.description)) console.warn(`oodseg: ${link.description}`);
  return onnxRuntime(link);
}

/** Loading TensorFlow only to ask whether it sees a GPU would delay every start by a second. */
function mayHaveCuda(): boolean {
  return ['/dev/nvidiactl', '/dev/dxg'].some(existsSync) || 'CUDA_PATH' in process.env;
}

export const PLATFORM: Platform = {
  backends: {
    xla: { load: () => registerRuntime('xla', createXlaRuntime) },
    onnx: {
      load: () => registerRuntime('onnx', startOnnx),
      remedy: 'reinstall @oodseg/backend, and keep it out of any server bundle',
    },
    tensorflow: TENSORFLOW,
    webgpu: unavailable('webgpu', 'It runs only in a browser: in Node, use xla for a GPU.'),
    webgl: unavailable('webgl', 'It runs only in a browser: in Node, use xla for a GPU.'),
    wasm: { load: loadWasm, describe: () => "tfjs's WebAssembly kernels" },
    cpu: CPU,
  },
  candidates: [
    { name: 'xla' },
    { name: 'tensorflow', isWorthLoading: mayHaveCuda, isFast: usesGpu },
    { name: 'onnx', isFast: isNativeOnnx },
    { name: 'tensorflow' },
    { name: 'onnx' },
  ],
  loadedCores,
};
