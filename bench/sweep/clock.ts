import { median } from '../harness.js';

const ENOUGH_MS = 200;
const MOST_REPEATS = 9;

/** Milliseconds since this process started: of all its threads' CPU time with `--cpu`. */
export function now(): number {
  if (!process.argv.includes('--cpu')) return performance.now();
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The median duration of `work`, which has run before. Slow work is run only once more. */
export async function warmTime(work: () => unknown): Promise<number> {
  const durations: number[] = [];
  for (const end = now() + ENOUGH_MS; now() < end && durations.length < MOST_REPEATS;) {
    const start = now();
    await work();
    durations.push(now() - start);
  }
  return median(durations);
}

/** {@link warmTime} of work that has not run yet. */
export async function settledTime(work: () => unknown): Promise<number> {
  await work();
  return warmTime(work);
}
