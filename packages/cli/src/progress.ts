const BAR_WIDTH = 24;
const TERMINAL_INTERVAL_MS = 100;
const PIPED_INTERVAL_MS = 15_000;
const CLEAR_LINE = '\r\x1b[2K';

/** Where progress goes: stderr, unless a test passes its own. */
export interface ProgressStream {
  readonly isTTY?: boolean;
  readonly columns?: number;
  write(text: string): unknown;
}

/** Reports that `done` of `total` items are finished; `detail` is shown after the count. */
export type Progress = (done: number, total: number, detail?: string) => void;

let isSilent = false;

/** Drops all notes and progress from now on. */
export function silenceProgress(): void {
  isSilent = true;
}

/** Writes a line to stderr, in place of an unfinished progress bar if there is one. */
export function note(line: string): void {
  if (!isSilent) process.stderr.write(`${process.stderr.isTTY ? CLEAR_LINE : ''}${line}\n`);
}

/** `42s`, `3m 05s` or `2h 10m`. */
export function formatDuration(seconds: number): string {
  const whole = Math.round(seconds);
  const pad = (count: number): string => String(Math.floor(count)).padStart(2, '0');
  if (whole < 60) return `${whole}s`;
  if (whole < 3600) return `${Math.floor(whole / 60)}m ${pad(whole % 60)}s`;
  return `${Math.floor(whole / 3600)}h ${pad((whole % 3600) / 60)}m`;
}

/**
 * A bar with the time left on a terminal, and an occasional plain line elsewhere. The rate is
 * measured from the first report, so compiling and resuming do not distort it.
 */
export function createProgress(
  label: string,
  stream: ProgressStream = process.stderr,
  now: () => number = () => performance.now(),
): Progress {
  const interval = stream.isTTY ? TERMINAL_INTERVAL_MS : PIPED_INTERVAL_MS;
  let first: { done: number; time: number } | undefined;
  let shownAt = -Infinity;

  return (done, total, detail) => {
    if (isSilent) return;
    const time = now();
    const finished = done >= total;
    first ??= { done, time };
    if (!finished && time - shownAt < interval) return;
    shownAt = time;

    const parts = [`${done}/${total}`];
    if (detail) parts.push(detail);
    if (!finished && done > first.done) {
      const secondsEach = (time - first.time) / 1000 / (done - first.done);
      parts.push(`${formatDuration(secondsEach * (total - done))} left`);
    }
    if (!stream.isTTY) {
      stream.write(`${label} ${parts.join(', ')}\n`);
      return;
    }
    const filled = finished ? BAR_WIDTH : Math.floor((BAR_WIDTH * done) / total);
    const line = `${label} ${'█'.repeat(filled).padEnd(BAR_WIDTH, '░')} ${parts.join('  ')}`;
    stream.write(CLEAR_LINE + line.slice(0, (stream.columns || 80) - 1) + (finished ? '\n' : ''));
  };
}
