export type { PartOptions } from './blocks.js';
export * from './grid-pool.js';
export * from './ladder.js';
export * from './merge.js';
export * from './output-heads.js';
export * from './pyramid-pooling.js';
export * from './scores/max-softmax.js';
export * from './scores/outlier-probability.js';
export * from './scores/resize-logits.js';
