import { packageBuild } from '../../tsup.base.js';

export default packageBuild(
  {
    index: 'src/index.ts',
    score: 'src/evaluation/score.ts',
    predict: 'src/prediction/index.ts',
    'predict-worker': 'src/prediction/predict-worker.ts',
    ranks: 'src/ranks/index.ts',
    'score-worker': 'src/evaluation/score-worker.ts',
    'batch-worker': 'src/training/batch-worker.ts',
  },
  { shims: true, external: ['koffi'] },
);
