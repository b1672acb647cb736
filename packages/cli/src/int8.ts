import { statSync } from 'node:fs';
import { evenlySpaced, InputError, type RgbImage } from '@oodseg/core';
import type { Model } from '@oodseg/models';
import type { Command } from 'commander';
import { note } from './progress.js';

/** The flags that `addInt8Options` declares. */
export interface Int8Flags {
  readonly int8?: boolean;
  readonly int8Photos?: string;
}

const MOST_PHOTOS = 16;

/** Adds the flags that have a model run in 8-bit integers. */
export function addInt8Options(command: Command): Command {
  return command
    .option('--int8', 'compute in 8-bit integers on the CPU; all but DINOv2 need --int8-photos')
    .option('--int8-photos <dir>', `--int8, with ranges from up to ${MOST_PHOTOS} typical photos`);
}

export function wantsInt8({ int8, int8Photos }: Int8Flags): boolean {
  return Boolean(int8) || int8Photos !== undefined;
}

/** The photo at `path`, or some from all along the sorted photos below it if it is a folder. */
async function* photosAt(path: string): AsyncGenerator<RgbImage> {
  const { listPhotos, readPhoto } = await import('@oodseg/io');
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const paths = isFolder ? await listPhotos(path, { recursive: true }) : [path];
  if (paths.length === 0) {
    throw new InputError(`${path} holds no photos: give --int8-photos a folder of typical ones.`);
  }
  const chosen = evenlySpaced(paths.length, MOST_PHOTOS);
  for (const at of chosen) yield readPhoto(paths[at]);
  note(`int8: ranges from ${chosen.length} ${chosen.length === 1 ? 'photo' : 'photos'}`);
}

/** Quantises `model` for `score`, which must come from one plain run: no other would be in int8. */
export async function useInt8(model: Model, photos?: string, score?: string): Promise<void> {
  const { quantizeModel, resolveScore, SCORES } = await import('@oodseg/models');
  const name = resolveScore(model.spec, score);
  if (typeof SCORES[name].compute === 'string') {
    throw new InputError(
      `The score ${name} runs in float32 only: leave out --int8, or choose another --score.`,
    );
  }
  await quantizeModel(model, photos === undefined ? [] : photosAt(photos));
}
