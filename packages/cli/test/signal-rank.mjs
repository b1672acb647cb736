// Loaded with `node --import`: rank 1 sends itself SIGNAL once run/log.jsonl has SIGNAL_AT lines.
import { existsSync, readFileSync } from 'node:fs';
import process from 'node:process';
import { clearInterval, setInterval } from 'node:timers';
import { isMainThread } from 'node:worker_threads';

const { SIGNAL, SIGNAL_AT, OMPI_COMM_WORLD_RANK } = process.env;
const LOG = 'run/log.jsonl';

if (isMainThread && OMPI_COMM_WORLD_RANK === '1') {
  const timer = setInterval(() => {
    if (!existsSync(LOG) || readFileSync(LOG, 'utf8').split('\n').length <= Number(SIGNAL_AT))
      return;
    clearInterval(timer);
    process.kill(process.pid, SIGNAL);
  }, 1).unref();
}
