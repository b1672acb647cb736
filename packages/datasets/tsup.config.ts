import { packageBuild } from '../../tsup.base.js';

export default packageBuild({ index: 'src/index.ts', scenes: 'src/scenes/index.ts' });
