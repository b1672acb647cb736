import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { SlowestFirst } from './testing/slowest-first.js';

const packages = fileURLToPath(new URL('packages', import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^@oodseg\/([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: /^#testing\/(.+)$/, replacement: `${packages}/../testing/$1.ts` },
    ],
  },
  test: {
    include: ['{packages,examples}/*/test/**/*.test.ts', 'test/**/*.test.ts'],
    env: {
      OODSEG_CACHE: fileURLToPath(new URL('node_modules/.cache/oodseg', import.meta.url)),
      // Some tests start ONNX Runtime themselves, in Node or in Python.
      ORT_DISABLE_TELEMETRY: '1',
    },
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: '100%',
    sequence: { sequencer: SlowestFirst },
    // tfjs advertises tfjs-node in every file that computes on its cpu backend.
    onConsoleLog: (text) => !text.includes('Hi, looks like you are running TensorFlow.js'),
  },
});
