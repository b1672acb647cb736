import { expect, onTestFinished, test, vi } from 'vitest';
import { abortOnInterrupt } from '../src/interrupts.js';
import { silenceProgress } from '../src/progress.js';

test("a scheduler's later signals leave a save alone, and Ctrl-C ends it", () => {
  silenceProgress();
  const kill = vi.spyOn(process, 'kill').mockReturnValue(true);
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  const controller = new AbortController();
  const stopListening = abortOnInterrupt(controller);
  onTestFinished(() => {
    stopListening();
    vi.restoreAllMocks();
    process.exitCode = undefined;
  });
  const send = (signal: NodeJS.Signals): void => process.listeners(signal).at(-1)!(signal);

  send('SIGTERM');
  send('SIGINT');
  clock.mockReturnValue(60_000);
  send('SIGTERM');
  expect([controller.signal.aborted, process.exitCode, kill.mock.calls]).toEqual([true, 143, []]);
  send('SIGINT');
  expect(kill.mock.calls).toEqual([[process.pid, 'SIGINT']]);
});
