export * from './box-targets.js';
export * from './instance-losses.js';
export * from './mask-targets.js';
export { matchBoxes, type Matches, type MatchOptions } from './matching.js';
export * from './sampling.js';
export type { TrueObjects } from './truth.js';
