export { activate, type ActivationName } from './activations.js';
export * from './convolution.js';
export type { Padding, Pads, Pair } from './geometry.js';
export { KERNELS } from './kernels.js';
export * from './layers/activation.js';
export { type BatchNormArgs, BatchNorm } from './layers/batch-norm.js';
/** @internal */
export { applyNorm, type ApplyNormOptions } from './layers/batch-norm.js';
export * from './layers/conv.js';
export * from './layers/depthwise-conv.js';
export { type DropoutArgs, Dropout } from './layers/dropout.js';
/** @internal */
export { seedFor } from './layers/dropout.js';
export type { FilterArgs } from './layers/filter-options.js';
export {
  MapLayer,
  type CallOptions,
  type FilterInit,
  type LayerArgs,
  type NormWeights,
} from './layers/map-layer.js';
export * from './layers/pool.js';
export * from './layers/resize-like.js';
export * from './layers/squeeze-excite.js';
export * from './noise.js';
export { type Moments, type BatchNormOptions, channelMoments, batchNorm } from './normalization.js';
export * from './pooling.js';
export * from './resampling.js';
export * from './scale-shift.js';
export * from './stop-gradient.js';
export * from './detection/index.js';
export * from './transformer/index.js';
export * from './gamma.js';
/** @internal */
export { digammaRemainder, lgammaRemainder, trigammaRemainder } from './gamma-remainders.js';
export * from './normal-kl.js';
export * from './evidence.js';
/** @internal */
export { untaped } from './untaped.js';
