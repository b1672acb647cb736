import { createRequire } from 'node:module';
import util from 'node:util';
import * as tf from '@tensorflow/tfjs-core';
import type { KnownBackend } from './catalog.js';
import { firstLine } from './errors.js';

const PACKAGES = ['@tensorflow/tfjs-node-gpu', '@tensorflow/tfjs-node'];

interface AddonBackend {
  readonly isUsingGpuDevice: boolean;
  readonly binding: { readonly TF_Version: string };
}

const load = createRequire(import.meta.url);

function isInstalled(name: string): boolean {
  try {
    return Boolean(load.resolve(name));
  } catch {
    return false;
  }
}

function loadAddon(): void {
  const installed = PACKAGES.filter(isInstalled);
  let failure = new Error(
    'tfjs-node is not installed: run `npm install @tensorflow/tfjs-node`, or `@tensorflow/tfjs-node-gpu` for CUDA.',
  );
  // TensorFlow's failures reach us as errors, and the rest of its log is chatter about the CPU.
  process.env.TF_CPP_MIN_LOG_LEVEL ??= '3';
  for (const name of installed) {
    try {
      return void load(name);
    } catch (cause) {
      // It registers its kernels before it looks for its addon, and the next package has its own.
      for (const { kernelName } of tf.getKernelsForBackend('tensorflow')) {
        tf.unregisterKernel(kernelName, 'tensorflow');
      }
      const reason = firstLine(cause).replace(/.*can not be found at path.*/, 'it is not built');
      failure = new Error(
        `The native addon of ${name} did not load (${reason}): run \`npm rebuild ${name} --build-addon-from-source\`.`,
        { cause },
      );
    }
  }
  throw failure;
}

export function usesGpu(backend: tf.KernelBackend): boolean {
  return (backend as unknown as AddonBackend).isUsingGpuDevice;
}

/** TensorFlow's C library, through tfjs-node-gpu or tfjs-node. */
export const TENSORFLOW: KnownBackend = {
  load() {
    // The addon's kernels call these two, which warn on Node 22; Node 23 removed the first.
    Object.assign(util, {
      isNullOrUndefined: (value: unknown) => value === null || value === undefined,
      isArray: Array.isArray,
    });
    if (!tf.findBackendFactory('tensorflow')) loadAddon();
  },
  describe(backend) {
    const { binding } = backend as unknown as AddonBackend;
    return `TensorFlow ${binding.TF_Version} on the ${usesGpu(backend) ? 'GPU' : 'CPU'}`;
  },
};
