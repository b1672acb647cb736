import { existsSync } from 'node:fs';
import { access, constants, mkdir, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '@oodseg/core';
import { reasonOf } from '@oodseg/io';
import type { Input } from './inputs.js';
import { fileKey } from './output-stems.js';

/** Reserves the names of one input's files, and gives their paths. */
export type ClaimOutputs = (input: string, names: readonly string[]) => string[];

/**
 * Creates `dir`. The result refuses the name of one of `inputs`, or of another's output. A
 * submission's `STEM.png` cannot be told from a user's label map, so it replaces no file at all.
 */
export async function openOutputFolder(
  dir: string,
  inputs: readonly Input[],
  isSubmission: boolean,
): Promise<ClaimOutputs> {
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

  return (input, names) => {
    const keys = names.map((name) => fileKey(join(realDir, name)));
    const holder = keys.map((key) => holders.get(key)).find(Boolean);
    if (holder) {
      throw new InputError(
        `The output for ${input} would overwrite ${holder}: choose another output folder, or rename one of them.`,
      );
    }
    const paths = names.map((name) => join(dir, name));
    const existing = isSubmission && paths.find(existsSync);
    if (existing) {
      throw new InputError(
        `${existing} already exists, and a submission replaces no file: choose an empty output folder.`,
      );
    }
    for (const key of keys) holders.set(key, `that for ${input}`);
    return paths;
  };
}
