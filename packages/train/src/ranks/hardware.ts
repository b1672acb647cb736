import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { availableParallelism, hostname } from 'node:os';
import type { Ranks } from './ranks.js';

const STATUS_FILE = '/proc/self/status';

/** The GPUs that this process may use, as `CUDA_VISIBLE_DEVICES` names them. */
function visibleGpus(): string[] {
  const named = process.env.CUDA_VISIBLE_DEVICES;
  if (named !== undefined) return named.split(',');
  return readdirSync('/dev')
    .filter((name) => /^nvidia\d+$/.test(name))
    .map((_, index) => String(index));
}

/** Hides every GPU but this rank's. Where there are fewer GPUs than ranks, they are dealt again. */
export function chooseGpu(localRank: number): void {
  const gpus = visibleGpus();
  if (gpus.length > 0) process.env.CUDA_VISIBLE_DEVICES = gpus[localRank % gpus.length].trim();
}

/** The same for all ranks that run on the same cores. */
function placeOfProcess(): string {
  const status = existsSync(STATUS_FILE) ? readFileSync(STATUS_FILE, 'utf8') : '';
  return `${hostname()} ${/^Cpus_allowed_list:.*/m.exec(status)?.[0]}`;
}

/** Sets `OODSEG_THREADS`, unless it is set, to an even share of the cores that the rank is bound to. */
export async function shareCores(ranks: Ranks): Promise<void> {
  const places = await ranks.gather(placeOfProcess());
  const sharers = places.filter((place) => place === places[ranks.rank]).length;
  process.env.OODSEG_THREADS ||= String(Math.max(Math.floor(availableParallelism() / sharers), 1));
}

/** The cores that this process should keep busy: all of them, or `OODSEG_THREADS` if that is fewer. */
export function usableCores(): number {
  const threads = Number(process.env.OODSEG_THREADS);
  return Math.min(threads >= 1 ? Math.floor(threads) : Infinity, availableParallelism());
}
