import * as tf from '@tensorflow/tfjs-core';
import { discard, resizedWinners, resizeLabels, resizeScores, sameSize } from '@oodseg/core';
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

/** What a program gave for one tile. */
export interface ScoredTile extends ScoredImage {
  /** By how much the probability of `classes` is ahead of the next. */
  readonly margin?: ScoreMap;
}

/** The maps of a {@link ScoredImage} that hold a number for each pixel, besides its scores. */
export const OTHER_MAPS = ['confidence', 'entropy', 'strength', 'depth'] as const;

/** `record` with `change` made to each value. */
export function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  change: (value: From, name: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([name, one]) => [name, change(one, name)]));
}

/** The scores and the {@link OTHER_MAPS} of `scored`, with `change` made to each. */
export function changedMaps(
  scored: ScoredImage,
  change: (map: ScoreMap) => ScoreMap,
): Pick<ScoredImage, 'scores' | (typeof OTHER_MAPS)[number]> {
  const others = OTHER_MAPS.flatMap((name) => (scored[name] ? [[name, change(scored[name])]] : []));
  return { ...Object.fromEntries(others), scores: mapValues(scored.scores, change) };
}

/** Maps at the model's scale, brought to the image's: classes by nearest neighbour, others bilinearly. */
export function resizeScored(scored: ScoredImage, size: Size): ScoredImage {
  if (sameSize(scored.classes, size)) return scored;
  const classes = resizeLabels(scored.classes, size);
  return { ...scored, ...changedMaps(scored, (map) => resizeScores(map, size)), classes };
}

async function readFeatures(map: tf.Tensor4D, shape: Size, size: Size): Promise<FeatureMap> {
  const [, rows, columns, channels] = map.shape;
  const width = Math.ceil((size.width * columns) / shape.width);
  const height = Math.ceil((size.height * rows) / shape.height);
  const whole = { width: columns * channels, height: rows, data: await map.data() };
  const { data } = cropInto(Float32Array, whole, { width: width * channels, height });
  return { width, height, channels, data };
}

async function readClasses(
  map: tf.Tensor,
  shape: Size,
): Promise<PixelMap<Uint8Array | Int32Array>> {
  if (map.dtype === 'int32') return { ...shape, data: await map.data<'int32'>() };
  const [, height, classes, width] = map.shape;
  const logits = { width, height, classes, data: await map.data<'float32'>() };
  const winners = resizedWinners(logits, shape);
  discard(logits);
  return winners;
}

/** What a program of this `shape` gave, without the padding around `size`. The tensors are disposed. */
export async function readOutputs(
  outputs: ProgramOutputs,
  shape: Size,
  { width, height }: Size,
): Promise<ScoredTile> {
  const size = { width, height };
  async function readAll(maps: Record<string, tf.Tensor>): Promise<Record<string, ScoreMap>> {
    const entries = Object.entries(maps).map(async ([name, map]) => [
      name,
      cropInto(Float32Array, { ...shape, data: await map.data() }, size),
    ]);
    return Object.fromEntries(await Promise.all(entries));
  }
  const { classes, scores, features, objects, ...maps } = outputs;
  try {
    const parts = await Promise.all([
      readClasses(classes, shape).then((map) => ({ classes: cropInto(Uint8Array, map, size) })),
      readAll(maps),
      readAll(scores).then((value) => ({ scores: value })),
      features && readFeatures(features, shape, size).then((value) => ({ features: value })),
      objects && readObjects(objects, shape, size).then((value) => ({ objects: value })),
    ]);
    return Object.assign({}, ...parts);
  } finally {
    tf.dispose(outputs);
  }
}
