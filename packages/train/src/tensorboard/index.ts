import { appendFile, mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { withFile } from '@oodseg/io';
import type { LogRecord } from '../training/log.js';
import { scalarsEvent, startEvents } from './events.js';

/** A step's line, or the part of it that came later. */
type Entry = Pick<LogRecord, 'step'> & Partial<LogRecord>;

/** A run's log as TensorBoard reads it. It holds no file open. */
export interface TensorBoardLog {
  /** Adds one step. Wait for it before adding the next. */
  append(record: Entry): Promise<void>;
}

const FILE_PREFIX = 'events.out.tfevents.';

/** What is not finite is left out: it would break the smoothing of the whole curve. */
function scalarsOf({ loss, terms, learningRate, validation }: Entry): [string, number][] {
  const scalars = [
    ['train/loss', loss],
    ['train/learningRate', learningRate],
    ...Object.entries(terms ?? {}).map(([name, value]) => [`terms/${name}`, value]),
    ...Object.entries(validation ?? {}).map(([name, value]) => [`validation/${name}`, value]),
  ];
  return scalars.filter((scalar): scalar is [string, number] => Number.isFinite(scalar[1]));
}

/** TensorBoard reads files in the order of their names. A count keeps that order; a clock may not. */
async function beginFile(dir: string, firstStep: number): Promise<string> {
  await mkdir(dir, { recursive: true });
  const counts = (await readdir(dir)).map((name) => Number(name.replace(FILE_PREFIX, '')) || 0);
  const path = join(dir, FILE_PREFIX + String(Math.max(0, ...counts) + 1).padStart(6, '0'));
  await appendFile(path, await startEvents(firstStep));
  return path;
}

/**
 * A new event file in `dir` for the steps after `afterStep`, which take the place of any that
 * earlier files hold. Nothing is written before the first step.
 */
export function openTensorBoardLog(dir: string, afterStep: number): TensorBoardLog {
  let path: string | undefined;
  return {
    append: (record) =>
      withFile('write', dir, async () => {
        path ??= await beginFile(dir, afterStep + 1);
        await appendFile(path, await scalarsEvent(record.step, scalarsOf(record)));
      }),
  };
}
