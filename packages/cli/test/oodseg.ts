import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';
import { outcomeOf, type Outcome, type StderrListener } from '#testing/processes';

const BIN = fileURLToPath(new URL('../dist/bin.js', import.meta.url));

/** Runs the built command line in `cwd`. */
export function oodseg(cwd: string, args: string[], onStderr?: StderrListener): Promise<Outcome> {
  return outcomeOf(spawn(process.execPath, [BIN, ...args], { cwd }), onStderr);
}

/** A failure that ends in one line, with no stack trace and nothing on stdout. */
export function expectRefusal({ code, stdout, stderr }: Outcome, message: RegExp): void {
  const lines = stderr.trimEnd().split('\n');
  expect(lines.filter((line) => !line.startsWith('Backend: '))).toEqual([
    expect.stringMatching(message),
  ]);
  expect(stderr).not.toContain('OODSEG_DEBUG');
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
}
