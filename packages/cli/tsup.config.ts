import { packageBuild, REQUIRE_ON_DEMAND } from '../../tsup.base.js';

export default packageBuild(
  { index: 'src/index.ts', bin: 'src/bin.ts' },
  { ...REQUIRE_ON_DEMAND, shims: true },
);
