export { bitsAtMost } from './floats.js';
export * from './instructions.js';
export { kernel } from './kernel.js';
export { allocate, bytesOf, heap, temporary, upload, withScratch } from './scratch.js';
export { local, loop, loopWhile, when } from './statements.js';
export type { Int, Vector } from './values.js';
