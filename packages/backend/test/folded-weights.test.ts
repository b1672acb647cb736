import { jit, useBackend } from '@oodseg/backend';
import * as tf from '@tensorflow/tfjs-core';
import * as ort from 'onnxruntime-web';
import { beforeEach, expect, test } from 'vitest';
import type { Command, Link, Reply } from '../src/onnx/commands.js';
import { Device } from '../src/onnx/device.js';
import { onnxRuntime } from '../src/onnx/runtime.js';
import { openLink } from '../src/onnx/worker-link.js';
import { registerRuntime } from '../src/recorder/register.js';

const SIDE = 128;
const sent: Command[] = [];
let damagesFolds = false;

function register(name: string, open: () => Link | Promise<Link>): void {
  registerRuntime(name, async () => {
    const link = await open();
    function send(command: Command): void {
      sent.push(command);
      if (damagesFolds && command.kind === 'fold') command.model.bytes.fill(0xff);
      link.send(command);
    }
    return onnxRuntime({ ...link, send });
  });
}

register('native', openLink);
// A device that has only ONNX Runtime's JavaScript interface, as outside Linux.
register('indirect', () => {
  ort.env.wasm.numThreads = 1;
  const device = new Device(ort);
  return {
    description: 'indirect',
    borrowsWeights: true,
    send: (command) => void device.submit(command),
    read: (buffer) => device.submit({ kind: 'read', buffer }) as Promise<Reply>,
    close: () => undefined,
  };
});

beforeEach(async () => {
  await useBackend('native');
  sent.length = 0;
  damagesFolds = false;
});

const folds = (): number => sent.filter(({ kind }) => kind === 'fold').length;

/** Row r holds r + `offset`. */
const weight = (offset: number): tf.Tensor =>
  tf.tensor2d(
    Float32Array.from({ length: SIDE ** 2 }, (_, at) => Math.floor(at / SIDE) + offset),
    [SIDE, SIDE],
  );

/** With x all ones, column c is SIDE · factor · (c + offset). */
const layer = (matrix: tf.Tensor, factor: number) =>
  jit((x: tf.Tensor) => tf.matMul(x, tf.transpose(tf.mul(matrix, factor))));

async function secondColumn(apply: (x: tf.Tensor) => tf.Tensor, rows = 1): Promise<number> {
  return (await apply(tf.ones([rows, SIDE])).data())[1] / SIDE;
}

test.each(['native', 'indirect'])('on %s, shapes share a fold while any lives', async (name) => {
  await useBackend(name);
  const apply = layer(weight(1), 3);
  expect([await secondColumn(apply, 1), await secondColumn(apply, 2), folds()]).toEqual([6, 6, 1]);
  apply.dispose();
  expect([await secondColumn(apply), folds()]).toEqual([6, 2]);
});

test('another weight or another factor has a fold of its own', async () => {
  const [one, two] = [weight(1), weight(2)];
  const layers = [layer(one, 3), layer(two, 3), layer(one, 5)];
  expect(await Promise.all(layers.map((apply) => secondColumn(apply)))).toEqual([6, 9, 10]);
});

test('an array that is refilled for a new tensor has a new fold', async () => {
  const values = await weight(1).data();
  const before = layer(tf.tensor(values, [SIDE, SIDE]), 3);
  expect(await secondColumn(before)).toBe(6);
  values.set(await weight(2).data());
  expect(await secondColumn(layer(tf.tensor(values, [SIDE, SIDE]), 3))).toBe(9);
});

test('a fold that failed fails every program that shares it', async () => {
  damagesFolds = true;
  const apply = layer(weight(1), 3);
  for (const rows of [1, 2]) {
    await expect(secondColumn(apply, rows)).rejects.toThrow('ONNX Runtime failed');
  }
});

test('a large matrix is prepacked only for a product with few rows', async () => {
  const matrix = tf.reshape(tf.range(0, 2 ** 20), [16, -1]);
  await matrix.data();
  sent.length = 0;
  const apply = jit((x: tf.Tensor) => tf.matMul(x, tf.reshape(matrix, [1024, 1024])));
  for (const rows of [4, 1024]) apply(tf.ones([rows, 1024]));
  expect(sent.flatMap((one) => (one.kind === 'compile' ? one.prepack : []))).toEqual([true, false]);
});
