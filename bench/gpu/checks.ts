import { join } from 'node:path';
import * as tf from '@tensorflow/tfjs-core';
import { jit, useBackend } from '@oodseg/backend';
import { isInputError } from '@oodseg/core';
import { readLog, train, type Settings } from '@oodseg/train';
import { CHECKS, conformanceError } from '../../testing/conformance/index.js';
import { runOrdinaryProgram } from '../../testing/conformance/ordinary-program.js';
import { scaledError } from '../../testing/gradients.js';
import { FUSED_CASES, fusedError } from '../../testing/xla/fused-cases.js';
import type { Finding } from './finding.js';

/** Runs every case, so that one failure does not hide the next. */
async function tally<Case extends { name: string; tolerance: number }>(
  name: string,
  cases: readonly Case[],
  errorOf: (one: Case) => Promise<number>,
): Promise<Finding[]> {
  const failures: Finding[] = [];
  for (const one of cases) {
    const outcome = await errorOf(one).catch(String);
    if (typeof outcome === 'number' && outcome < one.tolerance) continue;
    failures.push({ name: one.name, passed: false, text: `${outcome}, allowed ${one.tolerance}` });
  }
  const text = `${cases.length - failures.length} of ${cases.length} agree with the cpu backend`;
  return [...failures, { name, passed: failures.length === 0, text }];
}

/** The conformance suite, in float32. */
export function conformance(): Promise<Finding[]> {
  const mode = { gradients: true, compiled: true };
  return tally('conformance', CHECKS, (check) => conformanceError(check, 'xla', mode));
}

/** The programs that the fused kernels take over, in bfloat16. */
export function kernels(): Promise<Finding[]> {
  return tally('fused kernels', FUSED_CASES, (fusedCase) => fusedError(fusedCase, 'xla'));
}

/** A tfjs program that knows nothing of oodseg. */
export async function fit(): Promise<Finding[]> {
  await useBackend('cpu');
  const expected = await runOrdinaryProgram();
  await useBackend('xla');
  const actual = await runOrdinaryProgram();
  const error = Math.max(...expected.map((values, at) => scaledError(actual[at], values)));
  const text = `within ${error.toExponential(1)} of the cpu backend`;
  return [{ name: 'model.fit', passed: error < 1e-3, text }];
}

/** The same run on the GPU, in bfloat16, and on the CPU, in float32. */
export async function training(scratch: string, settings: Settings): Promise<Finding[]> {
  const runs = [];
  for (const backend of ['xla', 'onnx']) {
    await useBackend(backend);
    const out = join(scratch, backend);
    const { evaluation } = await train({ ...settings, out });
    const losses = (await readLog(out)).map(({ loss }) => loss);
    const tail = losses.slice(-Math.ceil(losses.length / 5));
    const last = tail.reduce((total, loss) => total + loss) / tail.length;
    const miou = evaluation?.miou ? `, mIoU ${evaluation.miou.toFixed(3)}` : '';
    const text = `${backend} ${losses[0].toFixed(3)} to ${last.toFixed(3)}${miou}`;
    runs.push({ first: losses[0], last, text });
  }
  const [gpu, cpu] = runs;
  const fall = cpu.first - cpu.last;
  const passed =
    Math.abs(gpu.first / cpu.first - 1) < 0.02 && Math.abs(gpu.last - cpu.last) < 0.1 * fall;
  const name = 'loss, at the first step and over the last fifth';
  return [{ name, passed, text: `${gpu.text}; ${cpu.text}` }];
}

/** Fills the GPU twice. Each time has to end in our own error, and after as many tensors. */
export async function memory(): Promise<Finding[]> {
  await useBackend('xla');
  const gibibyte = jit((x: tf.Tensor) => tf.tile(x, [2 ** 27]));
  const x = tf.tensor1d([1, 2]);
  const peek = jit((y: tf.Tensor) => tf.slice(y, 0, 1));
  async function fill(): Promise<{ count: number; error: unknown }> {
    const held: tf.Tensor[] = [];
    try {
      for (;;) {
        const y = gibibyte(x);
        const first = peek(y);
        held.push(y, first);
        await first.data();
      }
    } catch (error) {
      return { count: held.length / 2, error };
    } finally {
      tf.dispose(held);
    }
  }
  const [first, second] = [await fill(), await fill()];
  const isExplained = isInputError(first.error) && first.error.message.includes('smaller batch');
  const text = `${first.count} GiB, then ${second.count} GiB once those were disposed of`;
  return [
    { name: 'out of memory', passed: isExplained, text: String(first.error) },
    { name: 'memory is freed', passed: first.count > 0 && second.count >= first.count, text },
  ];
}
