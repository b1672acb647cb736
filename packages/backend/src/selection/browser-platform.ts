import * as tf from '@tensorflow/tfjs-core';
import { scalar } from '../graph/index.js';
import { openLink } from '../onnx/browser-link.js';
import { onnxRuntime } from '../onnx/runtime.js';
import { registerRuntime } from '../recorder/register.js';
import type { Runtime } from '../runtime.js';
import { CPU, loadWasm, missingPeer, unavailable, type Platform } from './catalog.js';

interface WebGpuNavigator {
  readonly gpu?: {
    requestAdapter(): Promise<{ readonly info?: { readonly isFallbackAdapter?: boolean } } | null>;
  };
}

const requestAdapter = async (): ReturnType<Required<WebGpuNavigator>['gpu']['requestAdapter']> =>
  (await (navigator as WebGpuNavigator).gpu?.requestAdapter()) ?? null;

async function loadWebGpu(): Promise<void> {
  if (!(await requestAdapter())) {
    throw new Error(
      'This browser offers no WebGPU adapter: serve the page over https or from localhost, or use webgl.',
    );
  }
  if (tf.findBackendFactory('webgpu')) return;
  try {
    await import('@tensorflow/tfjs-backend-webgpu');
  } catch (error) {
    throw missingPeer('@tensorflow/tfjs-backend-webgpu', error);
  }
}

async function loadWebGl(): Promise<void> {
  if (tf.findBackendFactory('webgl')) return;
  try {
    await import('@tensorflow/tfjs-backend-webgl');
  } catch (error) {
    throw missingPeer('@tensorflow/tfjs-backend-webgl', error);
  }
}

/** ONNX Runtime fetches its WebAssembly for its first program, so only a program shows that it can. */
async function startOnnx(): Promise<Runtime> {
  const runtime = onnxRuntime(await openLink());
  const one = scalar(1);
  const program = runtime.compile(
    { inputs: [], outputs: [one] },
    { updates: new Map(), precision: 'float32' },
  );
  const [result] = program.execute([], []);
  await runtime.read(result, one);
  runtime.free(result);
  program.dispose();
  return runtime;
}

// A GPU that the browser emulates in software is slower than WebAssembly.
async function hasHardwareWebGpu(): Promise<boolean> {
  const adapter = await requestAdapter();
  return adapter !== null && !adapter.info?.isFallbackAdapter;
}

function hasHardwareWebGl(): boolean {
  const gl = new OffscreenCanvas(1, 1).getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  const names = gl?.getExtension('WEBGL_debug_renderer_info');
  const renderer = names ? String(gl?.getParameter(names.UNMASKED_RENDERER_WEBGL)) : '';
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  return gl !== null && !/SwiftShader|llvmpipe/.test(renderer);
}

export const PLATFORM: Platform = {
  backends: {
    xla: unavailable('xla', 'It runs only in Node: in a browser, use webgpu for a GPU.'),
    onnx: {
      load: () => registerRuntime('onnx', startOnnx),
      remedy: "serve onnxruntime-web's ort-wasm-simd-threaded.wasm beside your script",
    },
    tensorflow: unavailable(
      'tensorflow',
      'It runs only in Node: in a browser, use webgpu or onnx.',
    ),
    webgpu: { load: loadWebGpu, remedy: 'use webgl or onnx', describe: () => 'WebGPU' },
    webgl: {
      load: loadWebGl,
      remedy: "turn on the browser's hardware acceleration, or use onnx",
      describe: () => `WebGL ${tf.env().getNumber('WEBGL_VERSION')}`,
    },
    wasm: {
      load: loadWasm,
      remedy:
        'serve the .wasm files of @tensorflow/tfjs-backend-wasm, and name their folder to its setWasmPaths',
      describe: () => "tfjs's WebAssembly kernels",
    },
    cpu: CPU,
  },
  candidates: [
    { name: 'webgpu', isWorthLoading: hasHardwareWebGpu },
    { name: 'webgl', isWorthLoading: hasHardwareWebGl },
    { name: 'onnx' },
    { name: 'wasm' },
  ],
  // A bundle keeps no list of its modules, but a script tag leaves a global.
  loadedCores() {
    const version = (globalThis as { tf?: { version_core?: string } }).tf?.version_core;
    return version ? [{ version, path: 'the global tf' }] : [];
  },
};
