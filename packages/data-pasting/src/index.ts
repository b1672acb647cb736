export { augmentSample } from './augment.js';
export { mixedBatch, type Batch, type BatchRequest } from './batch.js';
export { jitterColors } from './color.js';
export { cropSample, flipSample, placeSample, scaleSample } from './geometry.js';
export { negativeSample } from './negative.js';
export { DEFAULT_BATCH_OPTIONS, resolveBatchOptions } from './options.js';
export type { AugmentOptions, BatchOptions, PasteOptions, Range } from './options.js';
export { randomOutline } from './outline.js';
export { pasteNegative } from './paste.js';
