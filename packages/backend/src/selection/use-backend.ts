import * as tf from '@tensorflow/tfjs-core';
import { checkCoreVersions } from './core-version.js';
import { firstLine, inputError } from './errors.js';
import { PLATFORM } from './platform.js';
import { backendNames, describe, fastest, start } from './start.js';

let lastCall: Promise<unknown> = Promise.resolve();
let automatic: string | undefined;

async function activate(wanted: string): Promise<string> {
  checkCoreVersions(PLATFORM.loadedCores());
  const name = wanted === 'auto' ? (automatic ??= await fastest()) : wanted;
  if (!backendNames().includes(name)) {
    const known = ['auto', ...backendNames()].join(', ');
    throw inputError(`Unknown backend ${JSON.stringify(name)}: choose one of ${known}.`);
  }
  await start(name).catch((error: unknown) => {
    throw inputError(`The ${name} backend cannot start. ${firstLine(error)}`, error);
  });
  await tf.setBackend(name);
  return name;
}

/**
 * Makes a tfjs backend the active one, and returns its name. `name` is `xla`, `onnx`, `tensorflow`,
 * `webgpu`, `webgl`, `wasm`, `cpu`, any backend that you registered, or `auto` for the fastest that
 * works here. If it cannot start, the error says why and how to get it, and the backend that was
 * active stays so.
 */
export function useBackend(name = 'auto'): Promise<string> {
  // Calls take turns, so that overlapping ones start a backend once and the last one wins.
  const call = lastCall.then(() => activate(name));
  lastCall = call.catch(() => undefined);
  return call;
}

/** One line for people about the active backend, such as `ONNX Runtime 1.31.1 on the CPU`. */
export function describeBackend(): string {
  const backend = tf.backend();
  return describe(tf.getBackend(), backend);
}
