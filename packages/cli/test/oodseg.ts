import { spawn, type ChildProcess } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';

const BIN = fileURLToPath(new URL('../dist/bin.js', import.meta.url));

export interface Outcome {
  code: number | null;
  stdout: string;
  stderr: string;
}

/** Runs the built command line in `cwd`. `onStderr` gets all that it has written so far. */
export function oodseg(
  cwd: string,
  args: string[],
  onStderr?: (stderr: string, child: ChildProcess) => void,
): Promise<Outcome> {
  const child = spawn(process.execPath, [BIN, ...args], { cwd });
  let [stdout, stderr] = ['', ''];
  child.stdout.on('data', (chunk) => (stdout += chunk));
  child.stderr.on('data', (chunk) => {
    stderr += chunk;
    onStderr?.(stderr, child);
  });
  return new Promise((resolve) => child.on('close', (code) => resolve({ code, stdout, stderr })));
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
