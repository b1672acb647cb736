import { timmKey } from '@oodseg/backbones';
import type { NamedArrays } from '@oodseg/io';
import * as tf from '@tensorflow/tfjs-core';
import type * as tfl from '@tensorflow/tfjs-layers';
import { expect } from 'vitest';
import { scaledError, seededTensor, seededValues } from '#testing/gradients';
import { timmShape } from '../src/timm-layout.js';

/** Part of a tensor that `reference/golden/backbones.py` computed. */
export interface Sampled {
  shape: number[];
  samples: number[];
}

function adler32(text: string): number {
  let [low, high] = [1, 0];
  for (const character of text) {
    low = (low + character.charCodeAt(0)) % 65521;
    high = (high + low) % 65521;
  }
  return (high << 16) | low;
}

/** The checkpoint that `seed_weights` of `reference/golden/seeded.py` makes. */
export function seededCheckpoint(weights: tfl.LayerVariable[]): NamedArrays {
  const entries = weights.map((weight) => {
    const [key, shape] = [timmKey(weight), timmShape(weight)];
    const data = seededValues(tf.util.sizeFromShape(shape), adler32(key));
    const isScale = /\.(weight|running_var)$/.test(key);
    const filterScale = Math.sqrt((3 * shape[0]) / data.length);
    const [scale, shift] =
      shape.length % 2 === 0 ? [filterScale, 0] : isScale ? [0.5, 1] : [0.25, 0];
    for (let at = 0; at < data.length; at++) data[at] = shift + scale * data[at];
    return [key, { shape, data }] as const;
  });
  return new Map(entries);
}

/** The error of `actual` at the sampled places, relative to their scale where that is above 1. */
export function sampledError(actual: tf.Tensor, { shape, samples }: Sampled): number {
  expect(actual.shape).toEqual(shape);
  const values = actual.dataSync();
  const picked = samples.map((_, at) => values[(at * 7919) % values.length]);
  return scaledError(picked, samples);
}

/** The worst error of a backbone's four maps on the seeded image. */
export function featureError(model: tfl.LayersModel, expected: Sampled[], size = [33, 47]): number {
  return tf.tidy(() => {
    const maps = model.predict(tf.mul(seededTensor([1, ...size, 3], 1), 2)) as tf.Tensor[];
    return Math.max(...expected.map((sampled, stage) => sampledError(maps[stage], sampled)));
  });
}
