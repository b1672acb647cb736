import { backendStatuses, describeBackend, jit, useBackend } from '@oodseg/backend';
import { MathBackendCPU } from '@tensorflow/tfjs-backend-cpu';
import * as tf from '@tensorflow/tfjs-core';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { CHECKS } from '#testing/conformance/index';
import { INFERENCE_CHECKS } from '#testing/conformance/inference-checks';
import { expectRefusal } from '#testing/folders';
import { disagreements, resultsOf, WASM_FAULTS } from './results.js';

/** Registers the cpu backend's kernels under another name, as a user's own backend would. */
function registerOwn(name: string, kernels: Record<string, tf.KernelFunc> = {}): void {
  tf.registerBackend(name, () => Object.assign(new MathBackendCPU(), { firstUse: false }), -1);
  for (const kernel of tf.getKernelsForBackend('cpu')) {
    const kernelFunc = kernels[kernel.kernelName] ?? kernel.kernelFunc;
    tf.registerKernel({ ...kernel, backendName: name, kernelFunc });
  }
  onTestFinished(() => tf.removeBackend(name));
}

const warn = vi.spyOn(console, 'warn');
// The same on a machine that has a GPU.
beforeEach(() => void vi.stubEnv('PJRT_PLUGIN', '/no/such/plugin.so'));
afterEach(() => expect(warn).not.toHaveBeenCalled());

test('auto passes over what cannot start, and says what it took', async () => {
  const name = await useBackend();
  expect(tf.getBackend()).toBe(name);
  expect(describeBackend()).toMatch(/^ONNX Runtime [\d.]+ on the CPU$|^TensorFlow .* on the GPU$/);
});

test('asking again, even at the same time, keeps one backend and its tensors', async () => {
  tf.removeBackend(await useBackend('onnx'));
  expect(await Promise.all([useBackend('onnx'), useBackend('onnx')])).toEqual(['onnx', 'onnx']);
  const [first, x] = [tf.backend(), tf.neg(tf.tensor1d([1, 2]))];
  await useBackend('onnx');
  expect(tf.backend()).toBe(first);
  expect(x.arraySync()).toEqual([-1, -2]);
});

test.for([
  ['xla', 'pip install'],
  ['webgpu', 'only in a browser'],
  ['webgl', 'only in a browser'],
  ['broken', 'No device.'],
  ['rejecting', 'No device.'],
])('%s cannot start, says why in one line, and changes nothing', async ([name, reason]) => {
  const failure = new Error('No device.\n    at its stack');
  const factories: Record<string, () => Promise<never>> = {
    broken: () => {
      throw failure;
    },
    rejecting: () => Promise.reject(failure),
  };
  if (name in factories) {
    tf.registerBackend(name, factories[name], -1);
    onTestFinished(() => tf.removeBackend(name));
  }
  await useBackend('onnx');
  await expectRefusal(() => useBackend(name), `The ${name} backend cannot start`, reason);
  expect(tf.getBackend()).toBe('onnx');
  expect(tf.neg(tf.tensor1d([1, 2])).arraySync()).toEqual([-1, -2]);
});

test.for(['cuda', '', 'constructor'])('the unknown name %j lists the known ones', async (name) => {
  await expectRefusal(() => useBackend(name), JSON.stringify(name), 'auto, xla, onnx, tensorflow');
});

test('the statuses tell apart what trains, what only predicts and what computes wrongly', async () => {
  const { kernelFunc: convolve } = tf.getKernel(tf.Conv2D, 'cpu');
  const { kernelFunc: negate } = tf.getKernel(tf.Neg, 'cpu');
  registerOwn('wrong', {
    [tf.Conv2D]: (call) => negate({ ...call, inputs: { x: convolve(call) as tf.TensorInfo } }),
  });
  await useBackend('cpu');
  const statuses = Object.fromEntries((await backendStatuses()).map((x) => [x.name, x]));
  expect(statuses).toMatchObject({
    onnx: { predicts: true, trains: true },
    cpu: { predicts: true, trains: true },
    wasm: { predicts: true, trains: false },
    xla: { predicts: false, trains: false, detail: expect.stringContaining('pip install') },
    wrong: { predicts: false, trains: false, detail: expect.stringContaining('gave -12') },
  });
  expect(tf.getBackend()).toBe('cpu');
});

test('a backend that the user registered trains and predicts with our models', async () => {
  const filterGrad = vi.fn(tf.getKernel(tf.Conv2DBackpropFilter, 'cpu').kernelFunc);
  registerOwn('mine', { [tf.Conv2DBackpropFilter]: filterGrad });
  const checks = CHECKS.filter(({ name }) => ['prediction', 'training step'].includes(name));
  const mode = { gradients: true, compiled: true };
  await useBackend('onnx');
  const expected = await resultsOf(checks, mode);
  expect(await useBackend('mine')).toBe('mine');
  expect(disagreements(checks, await resultsOf(checks, mode), expected)).toEqual([]);
  expect(filterGrad).toHaveBeenCalled();
});

test('wasm in Node agrees with onnx on every inference check', async () => {
  const mode = { gradients: false, compiled: true };
  await useBackend('onnx');
  const expected = await resultsOf(INFERENCE_CHECKS, mode);
  await useBackend('wasm');
  expect(
    disagreements(INFERENCE_CHECKS, await resultsOf(INFERENCE_CHECKS, mode), expected, WASM_FAULTS),
  ).toEqual([]);
});

test.for(['cpu', 'onnx'])('on %s the caller owns what jit returns', async (backend) => {
  await useBackend(backend);
  const counter = tf.variable(tf.scalar(1));
  const next = jit(() => (counter.assign(tf.add(counter, 1)), counter));
  const [first, second] = [next(), next()];
  expect([first.arraySync(), second.arraySync()]).toEqual([2, 3]);
  second.dispose();
  expect(counter.arraySync()).toBe(3);
});
