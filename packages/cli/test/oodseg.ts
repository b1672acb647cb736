import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';
import { outcomeOf, type Outcome, type StderrListener } from '#testing/processes';

/** The built command line. */
export const BIN = fileURLToPath(new URL('../dist/bin.js', import.meta.url));

/** Runs the built command line in `cwd`. */
export function oodseg(cwd: string, args: string[], onStderr?: StderrListener): Promise<Outcome> {
  return outcomeOf(spawn(process.execPath, [BIN, ...args], { cwd }), onStderr);
}

/** The stdout of a line of words that must succeed. */
export async function succeed(cwd: string, line: string): Promise<string> {
  const { code, stdout, stderr } = await oodseg(cwd, line.split(' '));
  expect(code, stderr).toBe(0);
  return stdout;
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
