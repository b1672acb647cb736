export { bytesTensor } from './bytes.js';
export { jit, type JitOptions, type Jitted } from './jit/jit.js';
export { fallbackKernels } from './recorder/register.js';
export type { Precision } from './runtime.js';
export { useBackend } from './use-backend.js';
