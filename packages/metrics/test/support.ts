import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import {
  encodeMask,
  type LabelMap,
  type PixelMap,
  type PredictedInstance,
  type ScoreMap,
} from '@oodseg/core';
import { expect } from 'vitest';
import type { Accumulator } from '../src/index.js';

export function row<Data extends ArrayLike<number>>(data: Data): PixelMap<Data> {
  return { width: data.length, height: 1, data };
}

export const labelRow = (...labels: number[]): LabelMap => row(Uint8Array.from(labels));
export const scoreRow = (...scores: number[]): ScoreMap => row(Float32Array.from(scores));

/** Labels as anomaly benchmarks write them: 1 is an outlier. */
export const anomalyRow = (...labels: number[]): LabelMap =>
  labelRow(...labels.map((label) => (label === 1 ? 254 : label)));

/** Each `[value, count]` in turn. */
export function repeated(...runs: [value: number, count: number][]): number[] {
  return runs.flatMap(([value, count]) => Array<number>(count).fill(value));
}

/** An instance on pixels `start` to `end - 1` of an image that is one row of `width`. */
export function instanceOn(
  width: number,
  [start, end]: [number, number],
  fields: Partial<PredictedInstance> = {},
): PredictedInstance {
  const mask = encodeMask(row(new Uint8Array(width).fill(1, start, end)));
  return { mask, label: 0, confidence: 1, ...fields };
}

/** Every number in `expected` is within `tolerance` of its place in `actual`; null stands for NaN. */
export function expectClose(
  actual: unknown,
  expected: unknown,
  tolerance = 1e-9,
  path = 'result',
): void {
  if (expected === null || Number.isNaN(expected)) {
    expect(actual, path).toBeNaN();
  } else if (typeof expected === 'number' && actual !== expected) {
    expect(
      Math.abs((actual as number) - expected),
      `${path}: ${actual} for ${expected}`,
    ).toBeLessThanOrEqual(tolerance);
  } else if (typeof expected === 'object') {
    if (Array.isArray(expected)) expect(actual, path).toHaveLength(expected.length);
    for (const [key, value] of Object.entries(expected)) {
      expectClose((actual as Record<string, unknown>)[key], value, tolerance, `${path}.${key}`);
    }
  } else {
    expect(actual, path).toBe(expected);
  }
}

/**
 * The result of streaming `images` through one accumulator, once it is known that shards give the
 * same when they travel as JSON or by structured clone and are merged.
 */
export function accumulate<Metric extends Accumulator<unknown, State>, State, Image>(
  kind: { restore(state: State): Metric },
  create: () => Metric,
  images: readonly Image[],
  update: (metric: Metric, image: Image) => unknown,
): ReturnType<Metric['compute']> {
  const whole = create();
  const shards = [create(), create(), create()];
  images.forEach((image, index) => {
    update(whole, image);
    update(shards[index % 2], image);
  });
  const result = whole.compute();
  for (const send of [
    structuredClone<State>,
    (state: State) => JSON.parse(JSON.stringify(state)),
  ]) {
    const received = shards.map((shard) => kind.restore(send(shard.serialise())));
    expectClose(received.reduce((sum, shard) => sum.merge(shard)).compute(), result);
  }
  return result as ReturnType<Metric['compute']>;
}

/** A map as the scripts in reference/golden write it. */
export type Packed = PixelMap<string>;

export function unpack<Data>(
  Type: new (buffer: ArrayBuffer) => Data,
  packed: Packed,
): PixelMap<Data> {
  const bytes = Uint8Array.from(inflateSync(Buffer.from(packed.data, 'base64')));
  return { ...packed, data: new Type(bytes.buffer) };
}

export function unpackScored(images: { scores: Packed; labels: Packed }[]): [ScoreMap, LabelMap][] {
  return images.map(({ scores, labels }) => [
    unpack(Float32Array, scores),
    unpack(Uint8Array, labels),
  ]);
}

export function readCases(
  file: string,
  folder: string | URL = new URL('fixtures/', import.meta.url),
) {
  return JSON.parse(
    readFileSync(folder instanceof URL ? new URL(file, folder) : `${folder}/${file}`, 'utf8'),
  );
}
