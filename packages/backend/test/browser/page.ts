// The script of the page that ../browser.test.ts serves.
import * as backend from '@oodseg/backend';
import { setWasmPaths } from '@tensorflow/tfjs-backend-wasm';
import * as tf from '@tensorflow/tfjs-core';
import { INFERENCE_CHECKS } from '../../../../testing/conformance/inference-checks.js';
import { resultsOf, type Results } from '../results.js';

export const api = {
  backend,
  tf,
  async check(name: string): Promise<Results> {
    await backend.useBackend(name);
    return resultsOf(INFERENCE_CHECKS, { gradients: false, compiled: true });
  },
};

setWasmPaths('/');
Object.assign(globalThis, { api });
