// What Node and browsers share.
export { checkPixelLimit, MAX_FILE_BYTES, MAX_PIXELS, MAX_TEXT_BYTES } from './limits.js';
export * from './npy.js';
export type { ShapedArray } from './numbers.js';
export { readBytes } from './platform.js';
export { joinChunks, splitChunks } from './png/chunks.js';
export * from './png/decode.js';
export * from './png/labels.js';
export * from './safetensors.js';
export * from './text.js';
export * from './reason.js';
