/**
 * The processes of one job. Each of them must make the same calls of `sum` and `gather`, in the
 * same order.
 */
export interface Ranks {
  /** This process's number, from 0. Rank 0 writes and prints. */
  readonly rank: number;
  readonly size: number;
  /** Replaces `values` with their sum over the ranks: the same bits on every rank. */
  sum(values: Float32Array): Promise<void>;
  /** Every rank's `value`, in the order of the ranks. It must be structured-cloneable. */
  gather<T>(value: T): Promise<T[]>;
}

/** A job of one process. */
export const ALONE: Ranks = {
  rank: 0,
  size: 1,
  sum: () => Promise.resolve(),
  gather: (value) => Promise.resolve([value]),
};

/** This rank's items: those at `rank`, `rank + size` and so on. There may be none. */
export function shareOf<T>(items: readonly T[], { rank, size }: Ranks): T[] {
  return items.filter((_, at) => at % size === rank);
}
