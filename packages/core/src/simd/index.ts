export { bitsAtMost } from './floats.js';
export * from './instructions.js';
export { kernel, type Parameter } from './kernel.js';
export { allocate, bytesOf, heap, upload, withScratch } from './scratch.js';
export { local, loop, loopWhile, when, type Variable } from './statements.js';
export type { Int, Value, Vector } from './values.js';
