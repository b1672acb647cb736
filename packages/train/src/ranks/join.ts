import { InputError } from '@oodseg/core';
import { Collectives } from './collectives.js';
import { failJob, superviseEnding } from './ending.js';
import { chooseGpu, shareCores } from './hardware.js';
import { launchOf } from './launch.js';
import { openMpi, type Mpi } from './open-mpi.js';
import { ALONE, type Ranks } from './ranks.js';

let joining: Promise<Ranks> | undefined;
let joined: Mpi | undefined;

async function join(): Promise<Ranks> {
  const launch = launchOf(process.env);
  if (!launch) return ALONE;
  // First, because an MPI that knows of CUDA starts it, and CUDA reads its variables only once.
  chooseGpu(launch.localRank);
  const mpi = await openMpi();
  if (mpi.size !== launch.size) {
    throw new InputError(
      `The launcher started ${launch.size} processes, but Open MPI joined ${mpi.size}: use the mpirun that came with the library, or srun --mpi=pmix.`,
    );
  }
  joined = mpi;
  const ranks = new Collectives(mpi);
  superviseEnding(mpi, ranks);
  await shareCores(ranks);
  return ranks;
}

/**
 * Joins the processes that Open MPI's `mpirun`, or `srun --mpi=pmix`, started with this one. Any
 * other process gets {@link ALONE}, and MPI is not loaded. Call it on the main thread before
 * `useBackend`: it gives the rank its own GPU and its share of the cores. From then on, an
 * uncaught error on any rank ends the job.
 */
export function joinRanks(): Promise<Ranks> {
  return (joining ??= join());
}

/**
 * Ends every rank with status 1 and prints `message` on stderr: only the first, if several ranks
 * fail. It returns, having done nothing, only in a process that has joined no others.
 */
export function failRanks(message: string): void {
  if (joined) failJob(joined, message);
}
