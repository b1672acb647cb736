import { note } from './progress.js';

/** Loads TensorFlow.js, starts the named backend, says which is in use and returns its name. */
export async function startBackend(name: string): Promise<string> {
  const tf = await import('@tensorflow/tfjs-core');
  // Silences TensorFlow.js's advice to install tfjs-node.
  tf.enableProdMode();
  const { useBackend } = await import('@oodseg/backend');
  const backend = await useBackend(name);
  note(`Backend: ${backend}`);
  return backend;
}
