import { spawn } from 'node:child_process';
import { onTestFinished, type TestContext } from 'vitest';
import { program } from './requirements.js';

/** How a job ended, and all that its ranks wrote. */
export interface JobOutcome {
  code: number | null;
  stdout: string;
  stderr: string;
}

/** `--quiet` drops mpirun's own account of a failure. */
const FLAGS = ['--allow-run-as-root', '--oversubscribe', '--quiet', '--bind-to', 'none'];

/** Runs Node with `args` as `size` ranks on this machine. */
export function mpirun(
  context: TestContext,
  size: number,
  args: readonly string[],
  { cwd, env }: { cwd?: string; env?: NodeJS.ProcessEnv } = {},
): Promise<JobOutcome> {
  const child = spawn(
    program(context, 'mpi'),
    [...FLAGS, '-n', String(size), process.execPath, ...args],
    { cwd, env: { ...process.env, ...env } },
  );
  onTestFinished(() => void child.kill());
  let [stdout, stderr] = ['', ''];
  child.stdout.on('data', (chunk) => (stdout += chunk));
  child.stderr.on('data', (chunk) => (stderr += chunk));
  return new Promise((resolve) => child.on('close', (code) => resolve({ code, stdout, stderr })));
}
