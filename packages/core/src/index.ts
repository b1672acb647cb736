export * from './classes.js';
export { InputError, isInputError, quoteUnknown } from './errors.js';
/** @internal */
export { lookUp } from './errors.js';
export * from './labels.js';
export type {
  Size,
  PixelMap,
  Placement,
  RgbImage,
  PartialImage,
  LabelMap,
  ScoreMap,
  Mask,
  InstanceMap,
  DepthMap,
  Box,
} from './maps.js';
/** @internal */
export { formatSize, overlapOf, sameSize, wholeOf } from './maps.js';
export * from './random.js';
export * from './samples.js';
export { type Components, connectedComponents } from './components.js';
/** @internal */
export { connectSpans, componentSpans, type ComponentSpans } from './components.js';
export { type PredictedInstance, ZONE_STARTS, depthZone } from './instances.js';
/** @internal */
export { DEPTH_RANGE } from './instances.js';
export {
  type RunLengthMask,
  maskArea,
  encodeRegions,
  encodeMask,
  decodeMask,
} from './run-length.js';
/** @internal */
export { maskRuns, encodeRunStarts, forEachColumn } from './run-length.js';
/** @internal */
export { runEnds } from './runs.js';
export * from './resize/resize.js';
/** @internal */
export { resizedWinners } from './resize/winners.js';
export * from './polygon.js';
/** @internal */
export { allFinite } from './finite.js';
export type { Scaling } from './scaling.js';
/** @internal */
export { scaleFactor, scaledSize } from './scaling.js';
export * from './merge-outliers.js';
/** Writes WebAssembly SIMD kernels in TypeScript, and holds the memory that they work in. @internal */
export * as simd from './simd/index.js';
/** @internal */
export { translateBytes, translatedLabels } from './translate.js';
/** @internal */
export { checkArrayType, checkRgb, checkWhole } from './checks.js';
/** @internal */
export { evenlySpaced } from './evenly-spaced.js';
/** @internal */
export { discard } from './discard.js';
