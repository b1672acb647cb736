export type { Accumulator } from './accumulator.js';
export {
  ConfusionMatrix,
  type CategoryScores,
  type ConfusionMatrixState,
  type IouScores,
  type Outcomes,
} from './confusion-matrix.js';
export type { RankingCurves } from './ranking/curves.js';
export * from './ranking/pixel-ranking.js';
export type { RankingFigures } from './ranking/sweep.js';
