import { inspect } from 'node:util';
import type { Collectives } from './collectives.js';
import { startMeeting } from './meeting.js';
import type { Mpi } from './open-mpi.js';

const MAX_MESSAGE_BYTES = 2 ** 16;
const WATCH_MILLISECONDS = 100;
/** How long a failed rank waits for rank 0 to report for it. */
const PATIENCE_MILLISECONDS = 20_000;

/** An ending process has no more timers. */
function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

function abortWith(mpi: Mpi, message: string): never {
  process.stderr.write(`${message}\n`);
  return mpi.abort(1);
}

/** Ends the job if a rank has sent this one its failure. */
function heedFailures(mpi: Mpi): void {
  if (!mpi.hasMessage()) return;
  const bytes = Buffer.alloc(MAX_MESSAGE_BYTES + 1);
  mpi.receive(bytes.subarray(0, MAX_MESSAGE_BYTES));
  abortWith(mpi, bytes.toString('utf8', 0, bytes.indexOf(0)));
}

/** Rank 0 prints the first failure that it hears of, so one that all ranks share appears once. */
export function failJob(mpi: Mpi, message: string): never {
  if (mpi.rank > 0) {
    const isSent = mpi.startSend(Buffer.from(message).subarray(0, MAX_MESSAGE_BYTES), 0);
    const deadline = performance.now() + PATIENCE_MILLISECONDS + mpi.rank * WATCH_MILLISECONDS;
    while (performance.now() < deadline) sleep(isSent() ? WATCH_MILLISECONDS : 1);
  }
  return abortWith(mpi, message);
}

/** The launcher ends the job at the first non-zero exit, which could cut short rank 0's writing. */
function waitForAllToExit(mpi: Mpi): void {
  for (;;) {
    const meeting = startMeeting(mpi, { purpose: 'exit', length: 0 });
    while (!meeting.isComplete()) {
      heedFailures(mpi);
      sleep(5);
    }
    if (meeting.arrivals().every(({ purpose }) => purpose === 'exit')) return;
  }
}

/** A process that runs out of work waits for the others. One that crashes takes them with it. */
export function superviseEnding(mpi: Mpi, collectives: Collectives): void {
  if (mpi.rank === 0) setInterval(heedFailures, WATCH_MILLISECONDS, mpi).unref();
  // Node prints an uncaught error only after the listeners of `exit`, which do not return.
  process.on('uncaughtExceptionMonitor', (error) => {
    if (process.listenerCount('uncaughtException') === 0) failJob(mpi, inspect(error));
  });
  let ranOut = false;
  process.on('beforeExit', () => (ranOut = true));
  process.on('exit', (status) => {
    if (collectives.isExchanging || (status !== 0 && !ranOut)) mpi.abort(status || 1);
    waitForAllToExit(mpi);
    mpi.finalize();
  });
}
