// What the instance and depth heads add to a prediction program, and how it is read.
import * as tf from '@tensorflow/tfjs-core';
import { DEPTH_RANGE, type Size } from '@oodseg/core';
import { resizeLogits } from '@oodseg/heads';
import type { CentreMaps, Detections } from '@oodseg/postprocess-instances';
import { ARCHITECTURES } from '../architectures/index.js';
import type { Model, ModelOutputs } from '../model.js';
import { RECIPES } from '../recipes/index.js';
import type { Tasks } from '../tasks.js';
import type { ProgramOutputs } from './program.js';
import type { Tile } from './tiles.js';

/** Which heads a program runs. */
export type WantedHeads = Readonly<Record<keyof Tasks, boolean>>;

/** What the instance heads say, as the program gave it: on their own grid, padding included. */
export interface HeadObjects {
  /** Of the image at the model's scale. */
  readonly inputSize: Size;
  readonly grid?: Omit<CentreMaps, 'classes' | 'confidence' | 'things'>;
  readonly detections?: Detections;
  /** In their place, for an image that was run in tiles. */
  readonly tiles?: readonly TileObjects[];
}

/** What the instance heads say of one tile, whose boxes are in the pixels of the scaled image. */
export type TileObjects = Omit<HeadObjects, 'tiles'> & Pick<Tile, 'box' | 'core'>;

function metres({ spec }: Model, depth: tf.Tensor4D, size: Size): tf.Tensor {
  const values = tf.squeeze(resizeLogits(depth, size), [3]);
  if (spec.tasks?.depth === 'metres') return tf.relu(values);
  const [least, most] = DEPTH_RANGE.map(Math.log);
  return tf.exp(tf.clipByValue(values, least, most));
}

function instanceOutputs(
  model: Model,
  outputs: ModelOutputs,
  size: Size,
): ProgramOutputs['objects'] {
  const { architecture, recipe } = model.spec;
  const { centres, offsets, classLogits } = outputs;
  if (!centres || !offsets) return ARCHITECTURES[architecture].detect?.(model, outputs, size);
  const belief = RECIPES[recipe].belief?.(classLogits);
  return { centres, offsets, probabilities: belief?.probabilities ?? tf.softmax(classLogits) };
}

/** Depth in metres at `size`; and the detections, or the centre maps at their own stride. */
export function objectOutputs(
  model: Model,
  outputs: ModelOutputs,
  size: Size,
  wanted: WantedHeads,
): Pick<ProgramOutputs, 'depth' | 'objects'> {
  return {
    ...(wanted.depth && outputs.depth && { depth: metres(model, outputs.depth, size) }),
    ...(wanted.instances && { objects: instanceOutputs(model, outputs, size) }),
  };
}

/** Reads the `objects` of a program of this `shape`. */
export async function readObjects(
  objects: Record<string, tf.Tensor>,
  shape: Size,
  inputSize: Size,
): Promise<HeadObjects> {
  const read = (...names: string[]): Promise<Float32Array[]> =>
    Promise.all(names.map((name) => objects[name].data<'float32'>()));
  if (!objects.centres) {
    const [boxes, scores, labels, masks] = await read('boxes', 'scores', 'labels', 'masks');
    return { inputSize, detections: { boxes, scores, labels, masks } };
  }
  const [, height, width] = (objects.centres as tf.Tensor4D).shape;
  const [heat, offsets, probabilities] = await read('centres', 'offsets', 'probabilities');
  const stride = shape.width / width;
  return { inputSize, grid: { width, height, stride, heat, offsets, probabilities } };
}
