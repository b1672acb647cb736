// Bundled and run by ../tfjs-specs.test.ts. It writes the outcome of tfjs-core's own specs on onnx.
import { writeFileSync } from 'node:fs';
import '@tensorflow/tfjs-core';
import '@tensorflow/tfjs-core/dist/public/chained_ops/register_all_chained_ops';
import '@tensorflow/tfjs-core/dist/register_all_gradients';
import { setTestEnvs } from '@tensorflow/tfjs-core/dist/jasmine_util';
import Jasmine from 'jasmine';
import { onnxRuntime } from '../../src/onnx/runtime.js';
import { openLink } from '../../src/onnx/worker-link.js';
import { registerRuntime } from '../../src/recorder/register.js';

export interface SpecResult {
  readonly name: string;
  readonly status: 'passed' | 'failed' | 'pending' | 'excluded';
  readonly messages: string[];
}

const ENVIRONMENT = { name: 'onnx', backendName: 'onnx', flags: {}, isDataSync: true };

async function main(outputPath: string): Promise<void> {
  // The specs reset the engine between suites, which would start a worker thread for each.
  const runtime = onnxRuntime(await openLink());
  registerRuntime('onnx', () => ({ ...runtime, dispose: () => undefined }));
  setTestEnvs([ENVIRONMENT]);

  const jasmine = new Jasmine();
  const results: SpecResult[] = [];
  jasmine.exitOnCompletion = false;
  jasmine.randomizeTests(false);
  jasmine.clearReporters();
  jasmine.addReporter({
    specDone: ({ fullName, status, failedExpectations }) =>
      results.push({
        name: fullName.replace(' onnx {}', ':'),
        status,
        messages: failedExpectations.map(({ message }) => message),
      }),
  });
  await import('@tensorflow/tfjs-core/dist/tests');
  await jasmine.execute();
  writeFileSync(outputPath, JSON.stringify(results));
}

void main(process.argv[2]);
