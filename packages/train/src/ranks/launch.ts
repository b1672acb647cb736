import { InputError } from '@oodseg/core';

/** What the launcher says of this process. */
export interface Launch {
  readonly size: number;
  /** Its number among the ranks of its host. */
  readonly localRank: number;
}

/** Reads the launcher's variables. Undefined for a process that runs alone. */
export function launchOf(env: NodeJS.ProcessEnv): Launch | undefined {
  // SLURM_NTASKS would not do: a batch script has it too, and is one process.
  const size = Number(env.OMPI_COMM_WORLD_SIZE ?? env.PMI_SIZE ?? env.SLURM_STEP_NUM_TASKS);
  if (!(size > 1)) return undefined;
  if (env.OMPI_COMM_WORLD_SIZE === undefined && env.PMIX_RANK === undefined) {
    throw new InputError(
      `This is one of ${size} processes whose launcher Open MPI cannot join, so each would do all the work: start them with Open MPI's mpirun, or with srun --mpi=pmix. To run alone, as in an interactive shell, unset PMI_SIZE and SLURM_STEP_NUM_TASKS.`,
    );
  }
  return { size, localRank: Number(env.OMPI_COMM_WORLD_LOCAL_RANK ?? env.SLURM_LOCALID ?? 0) };
}
