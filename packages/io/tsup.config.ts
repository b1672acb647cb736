import { fileURLToPath } from 'node:url';
import type { Options } from 'tsup';
import { packageBuild, REQUIRE_ON_DEMAND } from '../../tsup.base.js';

/** Points the portable modules at the browser's `readBytes`, `inflate` and `deflate`. */
export const browserPlatform: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'browser-platform',
  setup(build) {
    const path = fileURLToPath(new URL('src/browser/platform.ts', import.meta.url));
    build.onResolve({ filter: /^\.\.?\/platform\.js$/ }, () => ({ path }));
  },
};

// The two builds run side by side, so neither may clean the other's files away.
export default [
  packageBuild({ index: 'src/index.ts' }, { ...REQUIRE_ON_DEMAND, clean: ['!browser.js'] }),
  packageBuild(
    { browser: 'src/browser/index.ts' },
    { clean: false, format: 'esm', platform: 'browser', esbuildPlugins: [browserPlatform] },
  ),
];
