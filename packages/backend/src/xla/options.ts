import type { ClientOptions } from './pjrt/client.js';
import type { XlaFlags } from './pjrt/compile-options.js';

/** Memory is taken as it is needed, so that other programs can share the GPU. */
export const CUDA_CLIENT_OPTIONS: ClientOptions = { preallocate: false, memory_fraction: 0.95 };

export const COMMON_FLAGS: XlaFlags = {
  // Otherwise XLA drops a rounding to bfloat16 and back, and keeps float32 in memory.
  xla_allow_excess_precision: false,
};

export const CUDA_FLAGS: XlaFlags = {
  // cuBLAS is as fast for our products, and tuning Triton for each one takes most of a compilation.
  xla_gpu_enable_triton_gemm: false,
  // Timing each fusion in several forms would add minutes to the compilation of a deep network.
  xla_gpu_experimental_enable_fusion_autotuner: false,
  // XLA's default leaves convolutions out, which would cut a step's CUDA graph into pieces.
  xla_gpu_enable_command_buffer: 'FUSION,CUBLAS,CUBLASLT,CUDNN,CUSTOM_CALL,CONVOLUTION',
};
