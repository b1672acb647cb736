export * from './class-list.js';
export { rasterizeSegmentation, type CocoSegmentation } from './coco/segmentation.js';
export type * from './dataset.js';
export { CAMVID_CLASSES } from './layouts/camvid.js';
export { VOC_CLASSES } from './layouts/voc.js';
export { fromLabelIds, toLabelIds } from './mappings.js';
export { VOC_ANIMALS } from './negative-objects.js';
export { type NegativeOptions, openNegatives } from './negatives.js';
/** @internal */
export { listNegativePhotos, openPastedObjects } from './negatives.js';
export * from './open.js';
export * from './scenes/index.js';
export * from './submissions.js';
/** @internal */
export { classesCovered } from './covers.js';
