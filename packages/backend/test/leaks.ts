import { useBackend } from '@oodseg/backend';
import * as tf from '@tensorflow/tfjs-core';
import '@tensorflow/tfjs-layers';
import { afterEach, beforeEach, expect } from 'vitest';
import { registerCountingBackend, type Counts } from './counting-backend.js';

/**
 * Runs each test of a file on a counting backend and in a scope of its own. Once its tensors and
 * variables are disposed of, nothing may be left on the host or the device.
 */
export function useLeakCheckedBackend(): Counts {
  const counts = registerCountingBackend('counting');
  let before: number[];
  const alive = (): number[] => [
    tf.memory().numTensors,
    tf.backend().numDataIds(),
    counts.buffers.size,
  ];
  beforeEach(async () => {
    await useBackend('counting');
    counts.graphs.length = 0;
    before = alive();
    tf.engine().startScope();
  });
  afterEach(async () => {
    await useBackend('counting');
    tf.engine().endScope();
    tf.disposeVariables();
    expect(alive()).toEqual(before);
  });
  return counts;
}
