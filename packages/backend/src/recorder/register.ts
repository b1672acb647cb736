import * as tf from '@tensorflow/tfjs-core';
import { LOWERINGS } from '../lowerings/index.js';
import { NAN_EXACT } from '../lowerings/nan-exact.js';
import type { Runtime } from '../runtime.js';
import { runOnCpu } from './fallback.js';
import { listInputs, mapInputs, type KernelCall } from './kernel-inputs.js';
import { RecordingBackend } from './recording-backend.js';
import { Stored } from './stored.js';

/** Below every stock backend, so that tfjs never picks one that the program did not ask for. */
const PRIORITY = 0;

/** Kernels that only rename values that exist already. */
function withoutGraph(
  kernelName: string,
  backend: RecordingBackend,
  { inputs, attrs }: KernelCall,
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
  return {
    ...backend.adopt(Stored.onHost(backend.runtime, type, stored.hostValues)),
    dtype: x.dtype,
  };
}

/** A program cannot throw, so only indices that are already on the host are checked. */
function checkGatherIndices(backend: RecordingBackend, { inputs, attrs }: KernelCall): void {
  const { x, indices } = inputs as Record<string, tf.TensorInfo>;
  const last = x.shape[tf.util.parseAxisParam(attrs?.axis as number, x.shape)[0]] - 1;
  for (const index of backend.entry(indices.dataId).stored?.hostValues ?? []) {
    if (index < 0 || index > last) {
      throw new Error(`GatherV2: the index value ${index} is not in [0, ${last}]`);
    }
  }
}

function recordingKernel(kernelName: string): tf.KernelFunc {
  return (call) => {
    const backend = call.backend as RecordingBackend;
    const renamed = withoutGraph(kernelName, backend, call);
    if (renamed) return renamed;
    if (kernelName === tf.GatherV2) checkGatherIndices(backend, call);
    const lower = (backend.isTracing ? undefined : NAN_EXACT[kernelName]) ?? LOWERINGS[kernelName];
    const isNumeric = listInputs(call.inputs).every(({ dataId }) => !backend.entry(dataId).opaque);
    backend.flushIfLarge();
    const lowered =
      isNumeric &&
      lower?.(
        mapInputs(call.inputs, (x) => backend.nodeOf(x)),
        call.attrs as never,
      );
    if (!lowered) return runOnCpu(kernelName, backend, call);
    return Array.isArray(lowered) ? lowered.map((x) => backend.record(x)) : backend.record(lowered);
  };
}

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
