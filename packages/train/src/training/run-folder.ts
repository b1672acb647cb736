import { constants, existsSync } from 'node:fs';
import { access, appendFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { InputError } from '@oodseg/core';
import { readText, writeFileAtomic } from '@oodseg/io';
import { SPEC_FILE, WEIGHTS_FILE } from '@oodseg/models';
import { readSettings, RESUMABLE_SETTINGS, type Settings } from './settings.js';

/** The files of a run, besides the model's two. */
export const RUN_FILES = {
  settings: 'training.json',
  log: 'log.jsonl',
  checkpoint: 'checkpoint.safetensors',
  report: 'report.html',
  /** A folder, until the run ends. */
  features: 'cached-features',
} as const;

/** One line of `log.jsonl`. */
export interface LogRecord {
  /** Counts from 1. */
  readonly step: number;
  /** If it is not finite, it is `null` in the file and NaN when read. So are the terms. */
  readonly loss: number;
  /** Each term of the loss, unweighted. */
  readonly terms: Readonly<Record<string, number>>;
  readonly learningRate: number;
  /** Only where a loss or gradient was not finite, so that the step changed nothing. */
  readonly skipped?: true;
  /** After every `validateEvery` steps. */
  readonly validation?: { readonly miou: number | null; readonly ap: number | null };
}

/** Refuses a folder in which a new run would replace anything. */
export function checkUnused(out: string): void {
  const { settings, log, checkpoint, report } = RUN_FILES;
  const taken = [settings, log, checkpoint, report, SPEC_FILE, WEIGHTS_FILE].find((file) =>
    existsSync(join(out, file)),
  );
  if (!taken) return;
  throw new InputError(
    taken === RUN_FILES.settings
      ? `${out} already holds a run: add --resume to continue it, or choose another --out.`
      : `${out} already holds ${taken}, which a run would replace: choose another --out.`,
  );
}

/** Refuses a folder that cannot be written to or made, without making it. */
export async function checkWritable(out: string): Promise<void> {
  if (!out) throw new InputError('--out is empty: name a folder for the run.');
  let existing = resolve(out);
  while (!existsSync(existing)) existing = dirname(existing);
  // With the slash, a file fails too.
  await access(`${existing}/`, constants.W_OK).catch(() => {
    throw new InputError(
      `${existing} is not a folder that can be written to: choose another --out.`,
    );
  });
}

/** Makes `out` a run. From here on it can be resumed, and is refused to a new one. */
export async function createRun(out: string, config: Settings): Promise<void> {
  checkUnused(out);
  await writeFileAtomic(join(out, RUN_FILES.settings), `${JSON.stringify(config, null, 2)}\n`);
}

function isGroup(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function checkAgreement(given: unknown, stored: unknown, path: string[], out: string): void {
  if (isGroup(given) && isGroup(stored)) {
    for (const key of Object.keys(given))
      checkAgreement(given[key], stored[key], [...path, key], out);
  } else if (!RESUMABLE_SETTINGS.includes(path[0]) && !isDeepStrictEqual(given, stored)) {
    throw new InputError(
      `${out} was started with ${path.join('.')} ${JSON.stringify(stored) ?? 'unset'}, not ${JSON.stringify(given)}: leave that setting out to resume, or start a new run with another --out.`,
    );
  }
}

/** The settings of the run in `out`. `given` may repeat them, but change only the resumable ones. */
export async function settingsToResume(out: string, given: Settings): Promise<Settings> {
  const path = join(out, RUN_FILES.settings);
  if (!existsSync(path)) {
    throw new InputError(`${out} holds no run to resume: check --out, or leave out --resume.`);
  }
  const stored = await readSettings(path);
  checkAgreement(given, stored, [], out);
  const changed = Object.entries(given).filter(([name]) => RESUMABLE_SETTINGS.includes(name));
  return { ...stored, ...Object.fromEntries(changed) };
}

/** The whole lines of the log. A kill can leave part of one at the end. */
async function logLines(out: string): Promise<string[]> {
  const path = join(out, RUN_FILES.log);
  return existsSync(path)
    ? (await readText(path)).split(/(?<=\n)/).filter((line) => line.endsWith('\n'))
    : [];
}

/** The log of the run in `out`. */
export async function readLog(out: string): Promise<LogRecord[]> {
  return (await logLines(out)).map((line) => {
    const record = JSON.parse(line) as LogRecord;
    const terms = Object.entries(record.terms).map(([name, value]) => [name, value ?? NaN]);
    return { ...record, loss: record.loss ?? NaN, terms: Object.fromEntries(terms) };
  });
}

/** Drops the lines of steps after `step`, which are about to be run again. */
export async function trimLog(out: string, step: number): Promise<void> {
  await writeFileAtomic(join(out, RUN_FILES.log), (await logLines(out)).slice(0, step).join(''));
}

export function appendToLog(out: string, record: LogRecord): Promise<void> {
  return appendFile(join(out, RUN_FILES.log), `${JSON.stringify(record)}\n`);
}
