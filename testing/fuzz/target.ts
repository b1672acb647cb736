import type { Mutation } from './mutations.js';

/** A reader, and a folder that it reads without complaint. */
export interface Target {
  /** By their paths in the folder. Those with a mutation are damaged, one at a time. */
  readonly files: Record<string, readonly [contents: Uint8Array | string, mutate?: Mutation]>;
  read(dir: string): Promise<unknown>;
  /** The most array memory that one input may take, where a stated limit allows more than 64 MB. */
  readonly megabytes?: number;
  /** How many times fewer inputs it gets, if it is slow. */
  readonly cost?: number;
}
