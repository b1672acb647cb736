export * from './box-targets.js';
export * from './instance-losses.js';
export * from './mask-targets.js';
export { bestObjects, matchBoxes, type Matches, type MatchOptions } from './matching.js';
export * from './sampling.js';
export { coveredShare, type TrueObjects } from './truth.js';
