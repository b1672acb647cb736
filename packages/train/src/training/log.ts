// A run's log: one line of JSON for each step.
import { existsSync } from 'node:fs';
import { appendFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readText, withFile, writeFileAtomic } from '@oodseg/io';
import { RUN_FILES } from './run-folder.js';

/** The scores of an evaluation within a run. */
export interface Validation {
  readonly miou: number | null;
  readonly ap: number | null;
}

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
  readonly validation?: Validation;
}

function lineOf(record: LogRecord): string {
  return `${JSON.stringify(record)}\n`;
}

function recordsIn(line: string): LogRecord[] {
  try {
    const record = JSON.parse(line) as LogRecord;
    const terms = Object.entries(record.terms).map(([name, value]) => [name, value ?? NaN]);
    return [{ ...record, loss: record.loss ?? NaN, terms: Object.fromEntries(terms) }];
  } catch {
    return [];
  }
}

/** The log of the run in `out`, less any line that a kill or a power cut left incomplete. */
export async function readLog(out: string): Promise<LogRecord[]> {
  const path = join(out, RUN_FILES.log);
  return existsSync(path) ? (await readText(path)).split('\n').flatMap(recordsIn) : [];
}

function replaceLog(out: string, records: readonly LogRecord[]): Promise<void> {
  return writeFileAtomic(join(out, RUN_FILES.log), records.map(lineOf).join(''), { flush: true });
}

/** Adds `validation` to the line of `step`, which had to be written before its checkpoint. */
export async function addValidation(
  out: string,
  step: number,
  validation: Validation,
): Promise<void> {
  const records = await readLog(out);
  await replaceLog(
    out,
    records.map((record) => (record.step === step ? { ...record, validation } : record)),
  );
}

/** Drops the steps after `last`, which are about to be run again, and gives the rest. */
export async function trimLog(out: string, last: number): Promise<LogRecord[]> {
  const kept = (await readLog(out)).filter(({ step }) => step <= last);
  await replaceLog(out, kept);
  return kept;
}

function append(out: string, text: string, flush: boolean): Promise<void> {
  const path = join(out, RUN_FILES.log);
  return withFile('write', path, () => appendFile(path, text, { flush }));
}

export function appendToLog(out: string, record: LogRecord): Promise<void> {
  return append(out, lineOf(record), false);
}

/** Waits for the disk, so that a power cut cannot leave the log behind a checkpoint. */
export function flushLog(out: string): Promise<void> {
  return append(out, '', true);
}
