import * as tf from '@tensorflow/tfjs-core';
import { LOWERINGS } from '../lowerings/index.js';
import type { Runtime } from '../runtime.js';
import { mapInputs, runOnCpu } from './fallback.js';
import { RecordingBackend } from './recording-backend.js';
import { Stored } from './stored.js';

/** Below every stock backend, so that tfjs never picks one that the program did not ask for. */
const PRIORITY = 0;

/** Kernels that only rename values that exist already. */
function withoutGraph(
  kernelName: string,
  backend: RecordingBackend,
  { inputs, attrs }: Parameters<tf.KernelFunc>[0],
): tf.TensorInfo | undefined {
  const x = inputs?.x;
  if (!x) return undefined;
  if (kernelName === tf.Identity) {
    backend.incRef(x.dataId);
    return { dataId: x.dataId, shape: x.shape, dtype: x.dtype };
  }
  if (kernelName !== tf.Reshape || backend.isTracing) return undefined;
  const { stored } = backend.entry(x.dataId);
  if (!stored?.hostValues) return undefined;
  const shape = tf.util.inferFromImplicitShape(attrs?.shape as number[], stored.hostValues.length);
  const type = { dtype: stored.type.dtype, shape };
  return backend.adopt(Stored.onHost(backend.runtime, type, stored.hostValues));
}

function recordingKernel(kernelName: string): tf.KernelFunc {
  const lower = LOWERINGS[kernelName];
  return (call) => {
    const backend = call.backend as RecordingBackend;
    const renamed = withoutGraph(kernelName, backend, call);
    if (renamed) return renamed;
    const isNumeric = Object.values(call.inputs ?? {}).every(
      (tensor) => !tensor || !backend.entry(tensor.dataId).opaque,
    );
    backend.flushIfLarge();
    const lowered =
      isNumeric &&
      lower?.(
        mapInputs(call.inputs, (x) => backend.nodeOf(x)),
        call.attrs as never,
      );
    const outputs = lowered
      ? [lowered].flat().map((x) => backend.record(x))
      : runOnCpu(kernelName, backend, call);
    return outputs.length === 1 && !RETURNS_LIST.has(kernelName) ? outputs[0] : outputs;
  };
}

const RETURNS_LIST = new Set([tf.SplitV, tf.Unpack]);

/** tfjs's kernels that have no lowering. Outside `jit` they run on the cpu backend. */
export function fallbackKernels(): string[] {
  const names = tf.getKernelsForBackend('cpu').map(({ kernelName }) => kernelName);
  return names.filter((name) => !(name in LOWERINGS)).sort();
}

/** Registers a tfjs backend called `name` that compiles with the runtime that `start` gives. */
export function registerRuntime(name: string, start: () => Runtime | Promise<Runtime>): void {
  if (tf.findBackendFactory(name)) return;
  const create = async (): Promise<RecordingBackend> => new RecordingBackend(await start());
  tf.registerBackend(name, create, PRIORITY);
  for (const kernelName of [...Object.keys(LOWERINGS), ...fallbackKernels()]) {
    if (tf.getKernel(kernelName, name)) continue;
    tf.registerKernel({ kernelName, backendName: name, kernelFunc: recordingKernel(kernelName) });
  }
}
