export * from './backbone.js';
export * from './definition.js';
export * from './dense-block.js';
export { mapsAndAttention } from './dinov2-attention.js';
export * from './registry.js';
export { timmKey } from './timm-layout.js';
export * from './weights.js';
