export * from './boxes.js';
export { gatherRows } from './rows.js';
export * from './roi-align.js';
export * from './suppression.js';
export * from './top-indices.js';
export * from './own-class.js';
