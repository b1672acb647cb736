// The maps of a frozen backbone, computed once for each batch and kept on disk.
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import * as tf from '@tensorflow/tfjs-core';
import { bytesTensor, jit } from '@oodseg/backend';
import type { Batch } from '@oodseg/data-pasting';
import { writeFileAtomic } from '@oodseg/io';
import { backboneFingerprint, type Model } from '@oodseg/models';

/** An N×h×w×C map in bytes: value = `lowest` + `levels`·`step`, both N×1×1×C. */
interface PackedMap<Bytes, Floats> {
  readonly levels: Bytes;
  readonly lowest: Floats;
  readonly step: Floats;
}
type Stored<Data> = { readonly shape: number[]; readonly data: Data };

/** A backbone's maps of one batch, as they are stored. */
export type PackedMaps = readonly PackedMap<Stored<Uint8Array>, Stored<Float32Array>>[];
/** The same, as the inputs of a program. */
export type PackedTensors = { levels: tf.Tensor; lowest: tf.Tensor; step: tf.Tensor }[];

/** Gives the backbone's maps of a batch. They are the same whether they were stored or not. */
export interface FeatureCache {
  mapsOf(batch: Batch): Promise<PackedMaps>;
  dispose(): void;
}

const TOP_LEVEL = 255;

function pack(map: tf.Tensor4D): PackedTensors[number] {
  const lowest = tf.min(map, [1, 2], true);
  const step = tf.maximum(tf.div(tf.sub(tf.max(map, [1, 2], true), lowest), TOP_LEVEL), 1e-12);
  return { levels: tf.cast(tf.round(tf.div(tf.sub(map, lowest), step)), 'int32'), lowest, step };
}

/** The maps that `packed` holds. */
export function unpackMaps(packed: PackedTensors): tf.Tensor4D[] {
  return packed.map(({ levels, lowest, step }) =>
    tf.add(tf.mul(tf.cast(levels, 'float32'), step), lowest),
  );
}

/** `maps` on the device. The caller owns the tensors. */
export function uploadMaps(maps: PackedMaps): PackedTensors {
  return maps.map(({ levels, lowest, step }) => ({
    levels: bytesTensor(levels.data, levels.shape),
    lowest: tf.tensor(lowest.data, lowest.shape),
    step: tf.tensor(step.data, step.shape),
  }));
}

async function download(packed: PackedTensors): Promise<PackedMaps> {
  const floats = async (map: tf.Tensor): Promise<Stored<Float32Array>> => ({
    shape: map.shape,
    data: await map.data<'float32'>(),
  });
  try {
    return await Promise.all(
      packed.map(async ({ levels, lowest, step }) => ({
        levels: { shape: levels.shape, data: new Uint8Array(await levels.data()) },
        lowest: await floats(lowest),
        step: await floats(step),
      })),
    );
  } finally {
    tf.dispose(packed);
  }
}

/**
 * A cache in `dir`. A file is named after its pixels and the backbone's weights, so runs can share
 * the folder and nothing in it goes stale. One that is missing or cut short is made again.
 * Without `dir` nothing is kept, and the maps are the same.
 */
export async function openFeatureCache(model: Model, dir?: string): Promise<FeatureCache> {
  const { mean, std } = model.spec.preprocessing;
  const backbone = [await backboneFingerprint(model), mean, std];
  const compute = jit((images: tf.Tensor4D) => model.backboneMaps(images).map(pack));
  return {
    async mapsOf({ images, count, size }) {
      const shape: tf.Tensor4D['shape'] = [count, size.height, size.width, 3];
      const make = (): Promise<PackedMaps> =>
        download(tf.tidy(() => compute(bytesTensor<tf.Rank.R4>(images, shape))));
      if (dir === undefined) return make();
      const hash = createHash('sha256').update(JSON.stringify([backbone, shape]));
      const path = join(dir, `${hash.update(images).digest('hex')}.features`);
      const stored = await readFile(path)
        .then((bytes) => deserialize(bytes) as PackedMaps)
        .catch(() => undefined);
      if (stored) return stored;
      const maps = await make();
      await writeFileAtomic(path, serialize(maps));
      return maps;
    },
    dispose: compute.dispose,
  };
}
