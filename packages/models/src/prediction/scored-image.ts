import * as tf from '@tensorflow/tfjs-core';
import { resizeLabels, resizeScores, sameSize } from '@oodseg/core';
import type { DepthMap, LabelMap, PixelMap, ScoreMap, Size } from '@oodseg/core';
import { readObjects, type HeadObjects } from './object-outputs.js';
import type { ProgramOutputs } from './program.js';
import { cropInto } from './shapes.js';

/** The decoder's features, `channels` for each cell, on a grid that is coarser than the image. */
export interface FeatureMap extends PixelMap<Float32Array> {
  readonly channels: number;
}

/** Several scores of one image. Every map but the last two has the image's size. */
export interface ScoredImage {
  /** From the plain run if there is one, else from the first score's own. */
  readonly classes: LabelMap;
  readonly confidence?: ScoreMap;
  readonly entropy?: ScoreMap;
  readonly strength?: ScoreMap;
  readonly depth?: DepthMap;
  readonly scores: Readonly<Record<string, ScoreMap>>;
  readonly features?: FeatureMap;
  readonly objects?: HeadObjects;
}

/** The program's shape, the part of it that the scaled image fills, and the image's own size. */
type Sizes = Readonly<Record<'shape' | 'scaled' | 'image', Size>>;

async function readFeatures(map: tf.Tensor4D, { shape, scaled }: Sizes): Promise<FeatureMap> {
  const [, rows, columns, channels] = map.shape;
  const width = Math.ceil((scaled.width * columns) / shape.width);
  const height = Math.ceil((scaled.height * rows) / shape.height);
  const whole = { width: columns * channels, height: rows, data: await map.data() };
  const { data } = cropInto(Float32Array, whole, { width: width * channels, height });
  return { width, height, channels, data };
}

/** What a program gave, cut back to the image. The tensors are disposed. */
export async function readOutputs(outputs: ProgramOutputs, sizes: Sizes): Promise<ScoredImage> {
  const { shape, scaled, image } = sizes;
  const isScaled = !sameSize(scaled, image);
  async function readClasses(map: tf.Tensor): Promise<LabelMap> {
    const labels = cropInto(Uint8Array, { ...shape, data: await map.data() }, scaled);
    return isScaled ? resizeLabels(labels, image) : labels;
  }
  async function readScores(map: tf.Tensor): Promise<ScoreMap> {
    const scores = cropInto(Float32Array, { ...shape, data: await map.data() }, scaled);
    return isScaled ? resizeScores(scores, image) : scores;
  }
  async function readAll(maps: Record<string, tf.Tensor>): Promise<Record<string, ScoreMap>> {
    const entries = Object.entries(maps).map(async ([name, map]) => [name, await readScores(map)]);
    return Object.fromEntries(await Promise.all(entries));
  }
  const { classes, scores, features, objects, ...maps } = outputs;
  try {
    const parts = await Promise.all([
      readClasses(classes).then((value) => ({ classes: value })),
      readAll(maps),
      readAll(scores).then((value) => ({ scores: value })),
      features && readFeatures(features, sizes).then((value) => ({ features: value })),
      objects && readObjects(objects, shape, scaled).then((value) => ({ objects: value })),
    ]);
    return Object.assign({}, ...parts);
  } finally {
    tf.dispose(outputs);
  }
}
