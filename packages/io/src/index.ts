export { writeFileAtomic } from './node/files.js';
/** @internal */
export { reusingReader } from './node/files.js';
export { type ListOptions, listFiles, listPhotos } from './node/folders.js';
/** @internal */
export { isPhotoName, listFolder } from './node/folders.js';
export * from './node/hub.js';
export {
  decodePhoto,
  readPhoto,
  readPhotoWithAlpha,
  readPhotoSize,
  encodeJpeg,
} from './node/photos.js';
/** @internal */
export { readPhotoHeader, type PhotoHeader } from './node/photos.js';
export * from './node/quick-photos.js';
export * from './portable.js';
export { withFile, type AtomicWriteOptions } from './node/files.js';
export * from './node/file-within.js';
