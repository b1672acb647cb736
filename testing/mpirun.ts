import { spawn } from 'node:child_process';
import { onTestFinished, type TestContext } from 'vitest';
import { folderWith } from './folders.js';
import { outcomeOf, type Outcome } from './processes.js';
import { program } from './requirements.js';

/** `--quiet` drops mpirun's own account of a failure. */
const FLAGS = ['--allow-run-as-root', '--oversubscribe', '--quiet', '--bind-to', 'none'];

/** Runs Node with `args` as `size` ranks on this machine. */
export async function mpirun(
  context: TestContext,
  size: number,
  args: readonly string[],
  { cwd, env }: { cwd?: string; env?: NodeJS.ProcessEnv } = {},
): Promise<Outcome> {
  // Jobs that share a temporary folder race to make and to remove Open MPI's own folder in it.
  const TMPDIR = await folderWith();
  const child = spawn(
    program(context, 'mpi'),
    [...FLAGS, '-n', String(size), process.execPath, ...args],
    { cwd, env: { ...process.env, TMPDIR, ...env } },
  );
  onTestFinished(() => void child.kill());
  return outcomeOf(child);
}
