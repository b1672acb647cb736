import { packageBuild } from '../../tsup.base.js';

export default packageBuild(
  {
    index: 'src/index.ts',
    score: 'src/evaluation/score.ts',
    'score-worker': 'src/evaluation/score-worker.ts',
    'batch-worker': 'src/training/batch-worker.ts',
  },
  { shims: true },
);
