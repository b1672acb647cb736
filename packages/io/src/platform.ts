// All that the portable modules need from their host. The browser build swaps in browser/platform.ts.
export { readBytes } from './node/files.js';
export { deflate, inflate } from './node/zlib.js';
