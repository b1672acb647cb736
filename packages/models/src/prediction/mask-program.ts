import * as tf from '@tensorflow/tfjs-core';
import { jit, type JitOptions, type Jitted } from '@oodseg/backend';
import { ARCHITECTURES } from '../architectures/index.js';
import type { Model } from '../model.js';
import type { Program } from './program.js';

type Detected = Record<string, tf.Tensor>;

const FEWEST_MASKS = 8;

/** 8, 16, 24, 32, 48, 64, 96, …, so that few programs are compiled and little work is padding. */
function roomFor(count: number, limit: number): number {
  const step = Math.max(2 ** Math.ceil(Math.log2(count)) / 4, FEWEST_MASKS);
  return Math.min(Math.ceil(count / step) * step, limit);
}

/**
 * `first`, followed by the mask head where the model is a detector. A program has fixed shapes, so
 * that head has programs of its own, and runs on little more than the objects that were found.
 */
export function withMasks(first: Program, model: Model, options: JitOptions): Program {
  const { masks } = ARCHITECTURES[model.spec.architecture];
  if (!masks) return first;
  const compile = (room: number): Jitted<[Detected], tf.Tensor> =>
    jit((detected: Detected) => {
      const spare = detected.scores.size - room;
      return tf.pad(masks(model, detected, room), [
        [0, spare],
        [0, 0],
        [0, 0],
      ]);
    }, options);
  const programs = new Map<number, Jitted<[Detected], tf.Tensor>>();

  async function masksOf(detected: Detected): Promise<tf.Tensor> {
    const scores = await detected.scores.data<'float32'>();
    const count = scores.filter((score) => score > 0).length;
    if (count === 0) return tf.zeros([scores.length, 1, 1]);
    const room = roomFor(count, scores.length);
    const program = programs.get(room) ?? compile(room);
    programs.set(room, program);
    return program(detected);
  }

  return {
    async run(image, shape) {
      const outputs = await first.run(image, shape);
      const { objects } = outputs;
      if (!objects) return outputs;
      try {
        return { ...outputs, objects: { ...objects, masks: await masksOf(objects) } };
      } catch (error) {
        tf.dispose(outputs);
        throw error;
      }
    },
    dispose() {
      first.dispose();
      programs.forEach((program) => program.dispose());
    },
  };
}
