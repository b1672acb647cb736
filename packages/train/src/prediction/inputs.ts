import { existsSync } from 'node:fs';
import { realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError } from '@oodseg/core';
import { listPhotos } from '@oodseg/io';
import { ENDINGS, OVERLAY_ENDING } from './formats.js';

/** A photo to predict. */
export interface Input {
  /** As the user would write it. */
  readonly path: string;
  /** The same through no linked folder, so that two ways to one file are equal. */
  readonly entry: string;
  /** The file that holds its bytes: `entry`, unless that is a link. */
  readonly target: string;
}

/** Whether a picture is part of an earlier prediction, which has scores beside it. */
function isPrediction(path: string): boolean {
  return [ENDINGS.classes, OVERLAY_ENDING].some(
    (ending) =>
      path.endsWith(ending) && existsSync(path.slice(0, -ending.length) + ENDINGS.outlier),
  );
}

/** A path that does not exist is kept, and reported when it is read. */
function resolveLinks(path: string): Promise<string> {
  return realpath(path).catch(() => resolve(path));
}

async function photosIn(dir: string): Promise<string[]> {
  const photos = (await listPhotos(dir, { recursive: true })).filter((path) => !isPrediction(path));
  if (photos.length > 0) return photos;
  throw new InputError(`${dir} holds no photos: name a photo, or a folder of them.`);
}

/** The file at `path`, or the photos anywhere below it if it is a folder. */
export async function listInputs(path: string): Promise<Input[]> {
  const isFolder = (await stat(path).catch(() => undefined))?.isDirectory();
  const inputs = (isFolder ? await photosIn(path) : [path]).map(async (photo) => ({
    path: photo,
    entry: join(await resolveLinks(dirname(photo)), basename(photo)),
    target: await resolveLinks(photo),
  }));
  return Promise.all(inputs);
}
