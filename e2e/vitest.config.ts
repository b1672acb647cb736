import { defineConfig } from 'vitest/config';
import base from '../vitest.config.js';

export default defineConfig({
  resolve: base.resolve,
  test: {
    include: ['e2e/*.test.ts'],
    globalSetup: 'e2e/setup.ts',
    env: base.test?.env,
    testTimeout: 600_000,
    hookTimeout: 600_000,
    maxWorkers: 2,
  },
});
