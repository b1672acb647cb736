import { constants, existsSync } from 'node:fs';
import { access, readdir, rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { InputError } from '@oodseg/core';
import { writeFileAtomic } from '@oodseg/io';
import { SPEC_FILE, WEIGHTS_FILE } from '@oodseg/models';
import { readSettings, RESUMABLE_SETTINGS, type Settings } from './settings.js';

/** The files of a run, besides the model's two. */
export const RUN_FILES = {
  settings: 'training.json',
  log: 'log.jsonl',
  checkpoint: 'checkpoint.safetensors',
  report: 'report.html',
  /** A folder of event files. */
  tensorBoard: 'tensorboard',
  /** Until the run ends. */
  previousCheckpoint: 'checkpoint.previous.safetensors',
  /** While a process works on the run. */
  lock: '.oodseg.lock',
  /** A folder, until the run ends. */
  features: 'cached-features',
} as const;

/** The hidden names under which files are written before they are renamed. */
const DRAFT = /^\.(.+\.)?[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}(\.tmp)?$/;

export function holdsRun(out: string): boolean {
  return existsSync(join(out, RUN_FILES.settings));
}

/** Refuses a folder in which a new run would replace anything. */
export function checkUnused(out: string): void {
  const { settings, log, checkpoint, previousCheckpoint, report } = RUN_FILES;
  const files = [settings, log, checkpoint, previousCheckpoint, report, SPEC_FILE, WEIGHTS_FILE];
  const taken = files.find((file) => existsSync(join(out, file)));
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
  const text = `${JSON.stringify(config, null, 2)}\n`;
  await writeFileAtomic(join(out, RUN_FILES.settings), text, { flush: true });
}

function isGroup(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function checkAgreement(given: unknown, stored: unknown, path: string[], out: string): void {
  if (isGroup(given) && isGroup(stored)) {
    for (const key of Object.keys(given))
      checkAgreement(given[key], stored[key], [...path, key], out);
  } else if (!RESUMABLE_SETTINGS.includes(path[0]) && !isDeepStrictEqual(given, stored)) {
    const ifMoved =
      stored && ['data', 'negatives'].includes(path[0])
        ? ` If the files have only moved, change the path in ${join(out, RUN_FILES.settings)}.`
        : '';
    throw new InputError(
      `${out} was started with ${path.join('.')} ${JSON.stringify(stored) ?? 'unset'}, not ${JSON.stringify(given)}: leave that setting out to resume, or start a new run with another --out.${ifMoved}`,
    );
  }
}

/** The settings of the run in `out`. `given` may repeat them, but change only the resumable ones. */
export async function settingsToResume(out: string, given: Settings): Promise<Settings> {
  if (!holdsRun(out)) {
    throw new InputError(
      `${out} holds no run to resume: check --out, or give --data to start one.`,
    );
  }
  const stored = await readSettings(join(out, RUN_FILES.settings));
  checkAgreement(given, stored, [], out);
  const changed = Object.entries(given).filter(([name]) => RESUMABLE_SETTINGS.includes(name));
  return { ...stored, ...Object.fromEntries(changed) };
}

/** Removes the files that a killed process was writing. */
export async function removeDrafts(out: string): Promise<void> {
  for (const folder of [out, join(out, RUN_FILES.features)].filter(existsSync)) {
    const drafts = (await readdir(folder)).filter((name) => DRAFT.test(name));
    await Promise.all(drafts.map((name) => rm(join(folder, name), { force: true })));
  }
}
