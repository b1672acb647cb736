export { bytesTensor } from './bytes.js';
export { jit, type JitOptions, type Jitted } from './jit/jit.js';
export { fallbackKernels } from './recorder/register.js';
export type { Precision } from './runtime.js';
export { backendStatuses, type BackendStatus } from './selection/status.js';
export { describeBackend, useBackend } from './selection/use-backend.js';
export { toOnnx, type ToOnnxOptions } from './onnx/export.js';
/** @internal */
export { measureRanges } from './onnx/int8/ranges.js';
export type { Network } from './jit/freeze.js';
/** @internal */
export type { ChannelRanges, Int8Ranges } from './runtime.js';
/** @internal */
export { weightArray } from './weight-array.js';
/** @internal */
export type { ProgramStore } from './jit/program-store.js';
