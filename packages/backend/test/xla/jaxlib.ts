import { python } from '#testing/requirements';
import * as tf from '@tensorflow/tfjs-core';
import { execFileSync, spawn } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeEach } from 'vitest';
import { allocate, type HostValues, type TensorType } from '../../src/graph/index.js';
import { registerRuntime } from '../../src/recorder/register.js';
import type { Runtime } from '../../src/runtime.js';
import { compileGraph, type Device } from '../../src/xla/compile.js';
import { COMMON_FLAGS } from '../../src/xla/options.js';

interface Encoded extends TensorType {
  readonly bytes: string;
}

function decode(buffer: Encoded, type: TensorType): HostValues {
  const values = allocate(type);
  new Uint8Array(values.buffer).set(Buffer.from(buffer.bytes, 'base64'));
  return values;
}

/** Our passes and our StableHLO, run by jaxlib on the CPU. Named pipes let the calls block. */
function jaxlibRuntime(command: string): Runtime<Encoded> {
  const folder = mkdtempSync(join(tmpdir(), 'oodseg-jaxlib-'));
  const pipes = ['requests', 'replies'].map((name) => join(folder, name));
  execFileSync('mkfifo', pipes);
  spawn(command, ['-m', 'reference.stablehlo_server', ...pipes], {
    cwd: fileURLToPath(new URL('../../../..', import.meta.url)),
    env: { ...process.env, JAX_PLATFORMS: 'cpu' },
    stdio: ['ignore', 'ignore', 'inherit'],
  }).unref();
  const [requests, replies] = [openSync(pipes[0], 'w'), openSync(pipes[1], 'r')];
  rmSync(folder, { recursive: true });

  function ask<Value>(request: object): Value {
    writeFileSync(requests, `${JSON.stringify(request)}\n`);
    const chunk = Buffer.alloc(1 << 16);
    let text = '';
    for (let isComplete = false; !isComplete;) {
      const length = readSync(replies, chunk);
      if (length === 0) throw new Error('The jaxlib process ended.');
      text += chunk.toString('latin1', 0, length);
      isComplete = chunk[length - 1] === 10;
    }
    const { value, error } = JSON.parse(text);
    if (error) throw new Error(error);
    return value;
  }

  const device: Device<Encoded> = {
    load(text) {
      const program = ask<number>({ text, flags: COMMON_FLAGS });
      return { execute: (inputs) => ask({ program, inputs }), dispose() {} };
    },
    free() {},
  };
  return {
    description: 'jaxlib',
    prefersConstantWeights: false,
    compile: (graph, options) => compileGraph(device, graph, options),
    upload: ({ buffer, byteOffset, byteLength }, { dtype, shape }) => ({
      dtype,
      shape,
      bytes: Buffer.from(buffer, byteOffset, byteLength).toString('base64'),
    }),
    read: async (buffer, type) => decode(buffer, type),
    readSync: decode,
    free() {},
    dispose: () => [requests, replies].forEach((pipe) => closeSync(pipe)),
  };
}

/** Gives a file's tests a backend called `jaxlib`, or skips them. */
export function useJaxlib(wrap = (runtime: Runtime<Encoded>): Runtime<Encoded> => runtime): void {
  beforeEach((context) => {
    if (tf.findBackendFactory('jaxlib')) return;
    const command = python(context, 'jax');
    registerRuntime('jaxlib', () => wrap(jaxlibRuntime(command)));
  });
  afterAll(() => {
    if (tf.findBackendFactory('jaxlib')) tf.removeBackend('jaxlib');
  });
}
