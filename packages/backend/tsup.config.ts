import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Options } from 'tsup';
import { packageBuild, REQUIRE_ON_DEMAND } from '../../tsup.base.js';

/** Gives `useBackend` the browser's list of backends, which leaves all Node code out. */
const browserPlatform: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'browser-platform',
  setup(build) {
    const path = fileURLToPath(new URL('src/selection/browser-platform.ts', import.meta.url));
    build.onResolve({ filter: /^\.\/platform\.js$/ }, () => ({ path }));
  },
};

// pbf has no CommonJS build, so it is bundled, and its licence goes with it.
const pbfLicence = new URL('LICENSE', pathToFileURL(createRequire(import.meta.url).resolve('pbf')));
const withPbf: Options = {
  noExternal: ['pbf'],
  banner: { js: `/*! Includes pbf:\n${readFileSync(pbfLicence, 'utf8')}*/` },
};

// The two builds run side by side, so neither may clean the other's files away.
export default [
  packageBuild(
    {
      index: 'src/index.ts',
      'onnx-worker': 'src/onnx/worker.ts',
      'disk-cache': 'src/disk-cache.ts',
    },
    { ...withPbf, ...REQUIRE_ON_DEMAND, clean: ['!browser.js'], shims: true },
  ),
  packageBuild(
    { browser: 'src/index.ts' },
    {
      ...withPbf,
      clean: false,
      format: 'esm',
      platform: 'browser',
      esbuildPlugins: [browserPlatform],
    },
  ),
];
