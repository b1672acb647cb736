export * from './class-list.js';
export type * from './dataset.js';
export { CAMVID_CLASSES } from './layouts/camvid.js';
export * from './negatives.js';
export * from './open.js';
export * from './scenes/index.js';
