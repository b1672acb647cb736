import { existsSync } from 'node:fs';
import { realpath, stat } from 'node:fs/promises';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { InputError } from '@oodseg/core';
import { isPhotoName, listFiles } from '@oodseg/io';
import { ENDINGS, OVERLAY_ENDING, VIDEO_ENDINGS } from './formats.js';

const VIDEO_EXTENSION = /^\.(mp4|m4v|mov|mkv|webm|avi|mpe?g|m2?ts|ts|flv|wmv|ogv|3gp|mxf|y4m)$/i;

/** A photo or a video to predict. */
export interface Input {
  /** As the user would write it. */
  readonly path: string;
  /** The same through no linked folder, so that two ways to one file are equal. */
  readonly entry: string;
  /** The file that holds its bytes: `entry`, unless that is a link. */
  readonly target: string;
  readonly isVideo: boolean;
}

const isVideoName = (path: string): boolean => VIDEO_EXTENSION.test(extname(path));

/** Whether a file is part of an earlier prediction, which has scores or instances beside it. */
function isPrediction(path: string): boolean {
  return [
    [ENDINGS.classes, ENDINGS.outlier],
    [OVERLAY_ENDING, ENDINGS.outlier],
    [VIDEO_ENDINGS.overlay, VIDEO_ENDINGS.instances],
  ].some(
    ([ending, beside]) =>
      path.endsWith(ending) && existsSync(path.slice(0, -ending.length) + beside),
  );
}

/** A path that does not exist is kept, and reported when it is read. */
function resolveLinks(path: string): Promise<string> {
  return realpath(path).catch(() => resolve(path));
}

async function filesIn(dir: string, videos: boolean): Promise<string[]> {
  // Unless the user names it, a .ts file is more likely to be TypeScript.
  const isWanted = (path: string): boolean =>
    isPhotoName(path) || (videos && isVideoName(path) && !path.endsWith('.ts'));
  const files = await listFiles(dir, { recursive: true });
  const found = files.filter((path) => isWanted(path) && !isPrediction(path));
  if (found.length > 0) return found;
  throw new InputError(
    `${dir} holds no photos${videos ? ' or videos' : ''}: name one, or a folder of them.`,
  );
}

/** The file at `path` or, if it is a folder, the photos anywhere below it, and the videos if wanted. */
export async function listInputs(path: string, videos: boolean): Promise<Input[]> {
  const isFolder = (await stat(path).catch(() => undefined))?.isDirectory();
  if (!isFolder && !videos && isVideoName(path)) {
    throw new InputError(`${path} is a video, and a submission holds photos: leave out --format.`);
  }
  const inputs = (isFolder ? await filesIn(path, videos) : [path]).map(async (file) => ({
    path: file,
    entry: join(await resolveLinks(dirname(file)), basename(file)),
    target: await resolveLinks(file),
    isVideo: isVideoName(file),
  }));
  return Promise.all(inputs);
}
