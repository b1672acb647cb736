import { constants } from 'node:os';
import { note } from './progress.js';

/** mpirun passes SIGUSR2 on and waits. A second after passing on the others, it kills the ranks. */
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGUSR2'] as const;
/** npm passes on the Ctrl-C that the terminal has already sent to the whole process group. */
const ECHO_MILLISECONDS = 1000;

/**
 * Turns the first SIGINT, SIGTERM or SIGUSR2 into an abort of `controller`, with the exit code that the
 * signal would have given. A second one ends the process. Returns a function that stops listening.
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
      note(`${doing}. Interrupt again to stop at once.`);
      controller.abort();
    } else if (performance.now() - firstAt > ECHO_MILLISECONDS) {
      stopListening();
      process.kill(process.pid, signal);
    }
  }

  for (const signal of SIGNALS) process.on(signal, onSignal);
  return stopListening;
}
