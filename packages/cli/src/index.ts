export { createProgram, run } from './program.js';
/** @internal */
export { keepPrograms } from './program-shelf.js';
/** @internal */
export { outliveOutput } from './streams.js';
