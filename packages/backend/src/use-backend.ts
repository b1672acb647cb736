import * as tf from '@tensorflow/tfjs-core';
import { silence } from './cpu.js';
import { onnxRuntime } from './onnx/runtime.js';
import { openLink } from './onnx/worker-link.js';
import { registerRuntime } from './recorder/register.js';

export async function useBackend(name = 'auto'): Promise<string> {
  if (name === 'auto') name = 'onnx';
  if (name === 'onnx' && !tf.findBackendFactory(name)) {
    registerRuntime(name, async () => onnxRuntime(await openLink()));
  }
  if (!(await tf.setBackend(name))) throw new Error(`The ${name} backend cannot start.`);
  if (name === 'cpu') silence(tf.backend());
  return name;
}
