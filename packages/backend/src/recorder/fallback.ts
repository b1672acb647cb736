import type { MathBackendCPU } from '@tensorflow/tfjs-backend-cpu';
import * as tf from '@tensorflow/tfjs-core';
import { quietCpuBackend } from '../cpu.js';
import type { RecordingBackend } from './recording-backend.js';

type KernelArguments = Parameters<tf.KernelFunc>[0];

let cpu: MathBackendCPU | undefined;

/** Kernels take their tensors by name, or as a list. */
export function mapInputs<Mapped>(
  inputs: tf.NamedTensorInfoMap,
  map: (tensor: tf.TensorInfo) => Mapped,
): Record<string, Mapped> {
  const mapped = (Array.isArray(inputs) ? [] : {}) as Record<string, Mapped>;
  for (const [name, tensor] of Object.entries(inputs ?? {})) if (tensor) mapped[name] = map(tensor);
  return mapped;
}

function copyToCpu(
  from: RecordingBackend,
  to: MathBackendCPU,
  tensor: tf.TensorInfo,
): tf.TensorInfo {
  const { dataId, shape, dtype } = tensor;
  const values = from.readSync(dataId);
  if (dtype !== 'complex64') return to.makeTensorInfo(shape, dtype, values);
  const parts = tf.backend_util.splitRealAndImagArrays(values as Float32Array);
  const complex = to.makeTensorInfo(shape, dtype);
  to.data.get(complex.dataId).complexTensorInfos = {
    real: to.makeTensorInfo(shape, 'float32', parts.real),
    imag: to.makeTensorInfo(shape, 'float32', parts.imag),
  };
  return complex;
}

/** Runs a kernel that has no lowering on tfjs's cpu backend, copying its tensors there and back. */
export function runOnCpu(
  kernelName: string,
  backend: RecordingBackend,
  { inputs, attrs }: KernelArguments,
): tf.TensorInfo[] {
  if (backend.isTracing) {
    throw new Error(
      `jit cannot compile this use of the ${kernelName} kernel: call it outside jit, where it runs on the cpu backend.`,
    );
  }
  const host = (cpu ??= quietCpuBackend());
  const copies = mapInputs(inputs, (tensor) => copyToCpu(backend, host, tensor));
  const temporaries = Object.values(copies);
  try {
    const { kernelFunc } = tf.getKernel(kernelName, 'cpu');
    const outputs = [kernelFunc({ inputs: copies, attrs, backend: host })].flat();
    temporaries.push(...outputs);
    return outputs.map(({ dataId, shape, dtype }) => ({
      dataId: backend.write(host.readSync(dataId), shape, dtype),
      shape,
      dtype,
    }));
  } finally {
    for (const temporary of temporaries) {
      if (temporary instanceof tf.Tensor) temporary.dispose();
      else host.disposeData(temporary.dataId);
    }
  }
}
