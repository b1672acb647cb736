import { fileURLToPath } from 'node:url';
import type { Options } from 'tsup';
import { packageBuild } from '../../tsup.base.js';

/** Gives `useBackend` the browser's list of backends, which leaves all Node code out. */
const browserPlatform: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'browser-platform',
  setup(build) {
    const path = fileURLToPath(new URL('src/selection/browser-platform.ts', import.meta.url));
    build.onResolve({ filter: /^\.\/platform\.js$/ }, () => ({ path }));
  },
};

// The two builds run side by side, so neither may clean the other's files away.
const shared: Options = { clean: false, noExternal: ['pbf'] };

export default [
  packageBuild(
    { index: 'src/index.ts', 'onnx-worker': 'src/onnx/worker.ts' },
    { ...shared, shims: true, external: ['onnxruntime-node', 'koffi'] },
  ),
  packageBuild(
    { browser: 'src/index.ts' },
    {
      ...shared,
      format: 'esm',
      dts: false,
      platform: 'browser',
      esbuildPlugins: [browserPlatform],
    },
  ),
];
