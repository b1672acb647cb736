// What Node and browsers share.
export { MAX_FILE_BYTES, MAX_PIXELS, MAX_TEXT_BYTES } from './limits.js';
/** @internal */
export { checkPixelLimit } from './limits.js';
export * from './npy.js';
export type { ShapedArray } from './numbers.js';
export { readBytes } from './platform.js';
/** @internal */
export { joinChunks, splitChunks } from './png/chunks.js';
export * from './png/decode.js';
export * from './png/labels.js';
export { decodeSafetensors, encodeSafetensors, readSafetensors } from './safetensors.js';
export type { NamedArrays, Safetensors } from './safetensors.js';
/** @internal */
export { decodeKeepingInt8 } from './safetensors.js';
export { readText, readJson } from './text.js';
/** @internal */
export { checkSchema } from './text.js';
/** @internal */
export { reasonOf } from './reason.js';
