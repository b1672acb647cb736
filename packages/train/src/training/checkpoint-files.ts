// A run keeps its last two checkpoints, so that damage to one costs only the steps between them.
import { existsSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '@oodseg/core';
import { readBytes, withFile, writeFileAtomic } from '@oodseg/io';
import { WEIGHTS_FILE } from '@oodseg/models';
import { decodeCheckpoint, encodeCheckpoint, type Checkpoint } from './checkpoint-format.js';
import { RUN_FILES } from './run-folder.js';

function pathsIn(out: string): { last: string; previous: string } {
  return {
    last: join(out, RUN_FILES.checkpoint),
    previous: join(out, RUN_FILES.previousCheckpoint),
  };
}

/** Makes `checkpoint` the last one of the run in `out`. Nothing moves until it is on the disk. */
export async function writeCheckpoint(out: string, checkpoint: Checkpoint): Promise<void> {
  const { last, previous } = pathsIn(out);
  await writeFileAtomic(last, encodeCheckpoint(checkpoint), { flush: true, backup: previous });
}

async function readIfWhole(path: string): Promise<Checkpoint | undefined> {
  return existsSync(path) ? decodeCheckpoint(await readBytes(path), path) : undefined;
}

/**
 * The newest whole checkpoint of the run in `out`, unless it ended before its first. If that is the
 * previous one, it becomes the last.
 */
export async function recoverCheckpoint(
  out: string,
  note: (text: string) => void,
): Promise<Checkpoint | undefined> {
  const { last, previous } = pathsIn(out);
  const newest = await readIfWhole(last);
  if (newest) return newest;
  const fault = `${last} is ${existsSync(last) ? 'damaged' : 'missing'}`;
  const older = await readIfWhole(previous);
  if (older) {
    await withFile('write', last, () => rename(previous, last));
    note(`${fault}, so the run goes on from the one before, of step ${older.step}.`);
    return older;
  }
  // A model is written only after its checkpoint.
  if (![last, previous, join(out, WEIGHTS_FILE)].some(existsSync)) return undefined;
  throw new InputError(
    `${fault}, and there is no whole one before it: restore the file, or train on from the model with --from ${out} and another --out.`,
  );
}
