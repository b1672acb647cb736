export * from './aspp.js';
export * from './branches.js';
export * from './decoder.js';
export * from './regression-heads.js';
