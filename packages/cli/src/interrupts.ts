import { constants } from 'node:os';
import { note } from './progress.js';

/**
 * SIGHUP is a terminal that has gone. Schedulers warn with the last two, which mpirun passes on and
 * waits for; without a listener, SIGUSR1 would start Node's debugger.
 */
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGUSR1', 'SIGUSR2'] as const;
/** npm passes on the Ctrl-C that the terminal has already sent to the whole process group. */
const ECHO_MILLISECONDS = 1000;

/**
 * Turns the first of these signals into an abort of `controller`, with the exit code that it would
 * have given. After that only Ctrl-C ends the process: a scheduler follows its warning with SIGTERM
 * while there is still time to save. Returns a function that stops listening.
 */
export function abortOnInterrupt(
  controller: AbortController,
  doing = 'Saving after this step',
): () => void {
  let firstAt: number | undefined;

  function stopListening(): void {
    for (const signal of SIGNALS) process.off(signal, onSignal);
  }

  function onSignal(signal: NodeJS.Signals): void {
    if (firstAt === undefined) {
      firstAt = performance.now();
      process.exitCode = 128 + constants.signals[signal];
      // An ordinary exit restores the terminal's settings, and Node aborts if it has gone.
      if (signal === 'SIGHUP') process.once('exit', () => process.kill(process.pid, signal));
      note(`${doing}. Ctrl-C now stops at once.`);
      controller.abort();
    } else if (signal === 'SIGINT' && performance.now() - firstAt > ECHO_MILLISECONDS) {
      stopListening();
      process.kill(process.pid, signal);
    }
  }

  for (const signal of SIGNALS) process.on(signal, onSignal);
  return stopListening;
}
