import { spawn, type ChildProcess, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { createRequire } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { onTestFinished } from 'vitest';

/** How a process ended, and all that it wrote. */
export interface Outcome {
  code: number | null;
  stdout: string;
  stderr: string;
}

/** Gets all that a process has written to stderr so far. */
export type StderrListener = (stderr: string, child: ChildProcess) => void;

/** Waits for `child` to end. */
export function outcomeOf(
  child: ChildProcessWithoutNullStreams,
  onStderr?: StderrListener,
): Promise<Outcome> {
  let [stdout, stderr] = ['', ''];
  // As text, so that a character that two chunks share stays whole.
  child.stdout.setEncoding('utf8').on('data', (chunk) => (stdout += chunk));
  child.stderr.setEncoding('utf8').on('data', (chunk) => {
    stderr += chunk;
    onStderr?.(stderr, child);
  });
  return new Promise((resolve) => child.on('close', (code) => resolve({ code, stdout, stderr })));
}

const TSX = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;

/** Runs an example as `npm start` in `cwd` would. Node loads `preload` first. */
export function runExample(
  main: URL,
  cwd: string,
  args: readonly string[] = [],
  preload?: URL,
): Promise<Outcome> {
  const imports = [TSX, ...(preload ? [preload.href] : [])].map((url) => `--import=${url}`);
  const env = { ...process.env, INIT_CWD: cwd, NO_COLOR: '1' };
  const child = spawn(process.execPath, [...imports, fileURLToPath(main), ...args], { cwd, env });
  onTestFinished(() => void child.kill());
  return outcomeOf(child);
}
