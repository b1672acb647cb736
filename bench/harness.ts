import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/** One piece of work, timed for us and for each peer in the same run. Times are milliseconds. */
export interface Result {
  name: string;
  ours: number;
  peers: Record<string, number>;
}

/** Times some work. `scratch` is an empty folder for the files that it shares with its peers. */
export type Benchmark = (scratch: string) => Promise<Result[]>;

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** The median duration of `work` in milliseconds. */
export async function time(work: () => unknown, { warmUp = 1, repeats = 5 } = {}): Promise<number> {
  const durations: number[] = [];
  for (let run = 0; run < warmUp + repeats; run++) {
    const start = performance.now();
    await work();
    durations.push(performance.now() - start);
  }
  return median(durations.slice(warmUp));
}

/** Where the peers run. */
export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** The words of `python -m reference.MODULE ARGS`. */
export function peerCommand(module: string, ...args: string[]): string[] {
  return [process.env.OODSEG_PYTHON ?? 'python3', '-m', `reference.${module}`, ...args];
}

/** Runs that command, and parses the JSON that it prints. */
export function runPeer<Output>(module: string, ...args: string[]): Output {
  const [python, ...words] = peerCommand(module, ...args);
  const output = execFileSync(python, words, {
    cwd: ROOT,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  return JSON.parse(output) as Output;
}
