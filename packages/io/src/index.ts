export { reusingReader, writeFileAtomic } from './node/files.js';
export * from './node/folders.js';
export * from './node/hub.js';
export * from './node/photos.js';
export * from './node/quick-photos.js';
export * from './portable.js';
export { withFile, type AtomicWriteOptions } from './node/files.js';
export * from './node/file-within.js';
