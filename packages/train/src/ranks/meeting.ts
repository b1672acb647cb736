import type { Mpi, Pending } from './open-mpi.js';

const PURPOSES = ['sum', 'gather', 'exit'] as const;

/** Why a rank waits for the others, and the length of what it brings. */
export interface Arrival {
  readonly purpose: (typeof PURPOSES)[number];
  readonly length: number;
}

/** A wait for all ranks. */
export interface Meeting {
  readonly isComplete: Pending;
  /** Each rank's arrival, once it is complete. */
  arrivals(): Arrival[];
}

/**
 * Every exchange begins with a meeting, which does not block. MPI's blocking collectives, which
 * are its fast ones, then last only as long as the transfer, and a rank that is out of step is
 * found where it would otherwise hang.
 */
export function startMeeting(mpi: Mpi, { purpose, length }: Arrival): Meeting {
  const all = new Float64Array(2 * mpi.size);
  return {
    isComplete: mpi.startAllgather(Float64Array.of(PURPOSES.indexOf(purpose), length), all),
    arrivals: () =>
      Array.from({ length: mpi.size }, (_, rank) => ({
        purpose: PURPOSES[all[2 * rank]],
        length: all[2 * rank + 1],
      })),
  };
}
