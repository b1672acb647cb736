import { setImmediate, setTimeout } from 'node:timers/promises';
import { deserialize, serialize } from 'node:v8';
import { startMeeting, type Arrival } from './meeting.js';
import type { Mpi } from './open-mpi.js';
import type { Ranks } from './ranks.js';

/**
 * The most elements in one call of MPI. Its counts are 32-bit, and for a longer sum it takes fresh
 * scratch memory from the system each time, which costs more than the sum.
 */
export const PIECE = 2 ** 22;

/** Ranks in step meet sooner than a timer can fire. A longer wait leaves the core to others. */
const EAGER_MILLISECONDS = 5;

function describe({ purpose, length }: Arrival): string {
  return purpose === 'sum' ? `a sum of ${length} values` : `its ${purpose}`;
}

/** `Ranks` on MPI. */
export class Collectives implements Ranks {
  readonly rank: number;
  readonly size: number;
  /** Whether the other ranks may be counting on this one for a transfer. */
  isExchanging = false;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly mpi: Mpi,
    private readonly piece = PIECE,
  ) {
    this.rank = mpi.rank;
    this.size = mpi.size;
  }

  sum(values: Float32Array): Promise<void> {
    return this.exchange({ purpose: 'sum', length: values.length }, () => {
      for (let at = 0; at < values.length; at += this.piece) {
        this.mpi.allreduceSum(values.subarray(at, at + this.piece));
      }
    });
  }

  async gather<T>(value: T): Promise<T[]> {
    const own = serialize(value);
    const all = await this.exchange({ purpose: 'gather', length: own.length }, (lengths) =>
      this.gatherBytes(own, lengths),
    );
    return all.map((bytes) => deserialize(bytes) as T);
  }

  private gatherBytes(own: Uint8Array, lengths: readonly number[]): Uint8Array[] {
    const all = lengths.map((length) => new Uint8Array(length));
    const longest = Math.max(...lengths);
    const step = Math.min(Math.ceil(this.piece / this.size), longest);
    const received = new Uint8Array(step * this.size);
    const offsets = Int32Array.from(lengths, (_, rank) => rank * step);
    for (let at = 0; at < longest; at += step) {
      const parts = all.map((bytes) => bytes.subarray(at, at + step));
      const counts = Int32Array.from(parts, (part) => part.length);
      this.mpi.allgatherv(own.subarray(at, at + step), received, counts, offsets);
      parts.forEach((part, rank) =>
        part.set(received.subarray(offsets[rank], offsets[rank] + part.length)),
      );
    }
    return all;
  }

  /** Runs `transfer` after all earlier exchanges, once every rank is ready for it. */
  private exchange<T>(own: Arrival, transfer: (lengths: number[]) => T): Promise<T> {
    const result = this.queue.then(async () => transfer(await this.meet(own)));
    this.queue = result.catch(() => undefined);
    return result;
  }

  private async meet(own: Arrival): Promise<number[]> {
    const meeting = startMeeting(this.mpi, own);
    const eagerUntil = performance.now() + EAGER_MILLISECONDS;
    this.isExchanging = true;
    while (!meeting.isComplete()) {
      await (performance.now() < eagerUntil ? setImmediate() : setTimeout(1));
    }
    this.isExchanging = false;
    const arrivals = meeting.arrivals();
    const stray = arrivals.findIndex((arrival) => describe(arrival) !== describe(own));
    if (stray < 0) return arrivals.map(({ length }) => length);
    throw new Error(
      `The ranks are out of step: rank ${this.rank} is at ${describe(own)}, and rank ${stray} at ${describe(arrivals[stray])}.`,
    );
  }
}
