export * from './attention.js';
export * from './gelu.js';
export * from './layer-norm.js';
