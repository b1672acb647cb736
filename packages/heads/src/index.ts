export type { PartOptions } from './blocks.js';
export * from './ladder.js';
export * from './output-heads.js';
export * from './pyramid-pooling.js';
export { type ConvUnitOptions, convUnit, separableUnit } from './units.js';
export * from './scores/max-softmax.js';
export * from './scores/outlier-probability.js';
export * from './scores/resize-logits.js';
export * from './scores/confidence.js';
export * from './scores/dense-hybrid.js';
export * from './scores/energy.js';
export * from './scores/entropy.js';
export { knnScore } from './scores/knn.js';
/** @internal */
export { KNN_NEIGHBOUR } from './scores/knn.js';
export * from './scores/mahalanobis.js';
export * from './scores/max-logit.js';
export * from './scores/max-sigmoid.js';
export * from './scores/mutual-information.js';
export {
  type LogitsOf,
  type OdinGradientOptions,
  type OdinOptions,
  odinGradient,
  odin,
} from './scores/odin.js';
/** @internal */
export { ODIN_EPSILON } from './scores/odin.js';
export * from './scores/outlier-class.js';
export * from './scores/rba.js';
export * from './scores/standardised-max-logit.js';
export * from './dirichlet/index.js';
export * from './panoptic/index.js';
export * from './detection/index.js';
export { PYRAMID_STRIDES, featurePyramid } from './feature-pyramid.js';
export * from './pixel-shuffle.js';
