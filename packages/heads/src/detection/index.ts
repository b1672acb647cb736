export { type AnchorOptions, pyramidAnchors, byAnchor } from './anchors.js';
export * from './detections.js';
export * from './proposal-network.js';
export * from './proposals.js';
export * from './pyramid-heads.js';
export * from './region-heads.js';
export type { RegionCallOptions } from './region-norm.js';
export type { DetectorPartOptions } from './shared.js';
export * from './two-way-fpn.js';
