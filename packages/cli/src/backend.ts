import { setImmediate } from 'node:timers/promises';
import { note } from './progress.js';

async function loadBackends(): Promise<typeof import('@oodseg/backend')> {
  const tf = await import('@tensorflow/tfjs-core');
  // Silences TensorFlow.js's advice to install tfjs-node.
  tf.enableProdMode();
  return import('@oodseg/backend');
}

/** Sets the backend starting, beside whatever is imported next. `startBackend` reports a failure. */
export async function startBackendEarly(name: string): Promise<void> {
  const { useBackend } = await loadBackends();
  useBackend(name).catch(() => undefined);
  // By the next turn its thread is on the way.
  await setImmediate();
}

/** Loads TensorFlow.js, starts the named backend, says which is in use and returns its name. */
export async function startBackend(name: string): Promise<string> {
  const { useBackend } = await loadBackends();
  const backend = await useBackend(name);
  note(`Backend: ${backend}`);
  return backend;
}
