import type { ClientOptions } from './pjrt/client.js';
import type { XlaFlags } from './pjrt/compile-options.js';

/** Memory is taken as it is needed, so that other programs can share the GPU. */
export const CUDA_CLIENT_OPTIONS: ClientOptions = { preallocate: false, memory_fraction: 0.95 };

export const COMMON_FLAGS: XlaFlags = {
  // Otherwise XLA drops a rounding to bfloat16 and back, and keeps float32 in memory.
  xla_allow_excess_precision: false,
};

export function cudaFlags(): XlaFlags {
  return {
    // cuBLAS is as fast for our products, and tuning Triton for each one takes most of a compilation.
    xla_gpu_enable_triton_gemm: false,
  };
}
