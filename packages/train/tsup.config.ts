import { packageBuild } from '../../tsup.base.js';

export default packageBuild(
  {
    index: 'src/index.ts',
    'batch-worker': 'src/training/batch-worker.ts',
  },
  { shims: true },
);
