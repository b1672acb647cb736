export * from './auxiliary.js';
export * from './cross-entropy.js';
export * from './fit.js';
export * from './outlier-head.js';
export * from './targets.js';
export { uniformKlLoss } from './uniform-kl.js';
