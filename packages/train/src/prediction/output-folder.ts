import { access, constants, mkdir, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '@oodseg/core';
import type { SubmissionFile } from '@oodseg/datasets';
import { reasonOf, writeFileAtomic } from '@oodseg/io';
import type { Input } from './inputs.js';
import { fileKey } from './output-stems.js';

/** Writes the files of one photo and gives their paths. */
export type WriteOutputs = (photo: string, files: readonly SubmissionFile[]) => Promise<string[]>;

/** Creates `dir`. The result refuses to write over one of `inputs`, or the output of another. */
export async function openOutputFolder(
  dir: string,
  inputs: readonly Input[],
): Promise<WriteOutputs> {
  try {
    await mkdir(dir, { recursive: true });
    await access(dir, constants.W_OK);
  } catch (error) {
    throw new InputError(`Cannot write in ${dir} (${reasonOf(error)}): choose another folder.`);
  }
  const realDir = await realpath(dir);
  const holders = new Map<string, string>();
  for (const { path, entry, target } of inputs) {
    for (const place of [entry, target]) holders.set(fileKey(place), `the input ${path}`);
  }

  return async (photo, files) => {
    const keys = files.map(({ name }) => fileKey(join(realDir, name)));
    const holder = keys.map((key) => holders.get(key)).find(Boolean);
    if (holder) {
      throw new InputError(
        `The output for ${photo} would overwrite ${holder}: choose another output folder, or rename one of them.`,
      );
    }
    for (const key of keys) holders.set(key, `that for ${photo}`);
    const paths = files.map(({ name }) => join(dir, name));
    await Promise.all(files.map(({ bytes }, at) => writeFileAtomic(paths[at], bytes)));
    return paths;
  };
}
