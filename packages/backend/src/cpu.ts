import { MathBackendCPU } from '@tensorflow/tfjs-backend-cpu';

/** Stops a cpu backend from printing its advert for tfjs-node on first use. */
export function silence<Backend extends object>(backend: Backend): Backend {
  return Object.assign(backend, { firstUse: false });
}

export function quietCpuBackend(): MathBackendCPU {
  return silence(new MathBackendCPU());
}
