import type { MathBackendCPU } from '@tensorflow/tfjs-backend-cpu';
import * as tf from '@tensorflow/tfjs-core';
import { quietCpuBackend } from '../cpu.js';
import { listInputs, mapInputs, type KernelCall } from './kernel-inputs.js';
import type { RecordingBackend } from './recording-backend.js';

let cpu: MathBackendCPU | undefined;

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
  { inputs, attrs }: KernelCall,
): tf.TensorInfo | tf.TensorInfo[] {
  if (backend.isTracing) {
    throw new Error(
      `jit cannot compile this use of the ${kernelName} kernel: call it outside jit, where it runs on the cpu backend.`,
    );
  }
  const host = (cpu ??= quietCpuBackend());
  const copies = mapInputs(inputs, (tensor) =>
    // A few cpu kernels read the rank, which only whole tensors have.
    ({ ...copyToCpu(backend, host, tensor), rank: tensor.shape.length }),
  );
  const temporaries = listInputs(copies);
  try {
    const { kernelFunc } = tf.getKernel(kernelName, 'cpu');
    const outputs = kernelFunc({ inputs: copies, attrs, backend: host });
    temporaries.push(...[outputs].flat());
    const copyBack = ({ dataId, shape, dtype }: tf.TensorInfo): tf.TensorInfo => ({
      dataId: backend.write(host.readSync(dataId), shape, dtype),
      shape,
      dtype,
    });
    return Array.isArray(outputs) ? outputs.map(copyBack) : copyBack(outputs);
  } finally {
    for (const temporary of temporaries) {
      if (temporary instanceof tf.Tensor) temporary.dispose();
      else host.disposeData(temporary.dataId);
    }
  }
}
