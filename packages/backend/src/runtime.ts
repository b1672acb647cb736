import type { Graph, HostValues, TensorType } from './graph/index.js';

/** The type in which a compiled program holds its activations. */
export type Precision = 'float32' | 'bfloat16';

/** The least, greatest and mean value that each channel of one tensor has taken. */
export interface ChannelRanges {
  readonly low: Float32Array;
  readonly high: Float32Array;
  readonly mean: Float32Array;
}

/** What `measureRanges` saw of a network's tensors. It serves every input shape. */
export type Int8Ranges = ReadonlyMap<string, ChannelRanges>;

/** Asks a runtime for a program as plain data, which it gives when and if it sees fit. */
export interface Saving {
  /** Values that the caller will have again, which the data may therefore leave out. */
  readonly weights: readonly HostValues[];
  save(saved: unknown): void;
}

export interface CompileOptions {
  /** For each output that replaces an input, that input's index. Its memory may be reused. */
  readonly updates: ReadonlyMap<number, number>;
  /** Of the activations. Inputs and outputs keep their types. A runtime may stay in float32. */
  readonly precision: Precision;
  /** Asks for 8-bit arithmetic, of a runtime that `hasInt8`. */
  readonly int8?: Int8Ranges;
  readonly saving?: Saving;
}

export interface Program<Buffer> {
  /**
   * Queues one run and returns its outputs, each a buffer of its own, without waiting. An input
   * that an output replaces may be consumed, unless its index is in `shared`. The caller still
   * frees every input.
   */
  execute(inputs: readonly Buffer[], shared: readonly number[]): Buffer[];
  dispose(): void;
}

/** All that a compiler supplies to become a tfjs backend. Commands take effect in order. */
export interface Runtime<Buffer = unknown> {
  /** One line for people, such as the library and the device. */
  readonly description: string;
  /** Whether its programs read constants in shared memory without copying them. */
  readonly borrowsWeights?: boolean;
  /** Whether a program that changes no variable is faster with their values compiled in. */
  readonly prefersConstantWeights: boolean;
  readonly hasInt8?: boolean;
  /** Every input is used. An output may be an input, a constant or a repeat, but is not empty. */
  compile(graph: Graph, options: CompileOptions): Program<Buffer>;
  /** If it heeds `saving`. */
  readonly savedPrograms?: {
    /** All but the graph and this package's code that a saved program depends on. */
    readonly machine: string;
    restore(saved: unknown, weights: readonly HostValues[]): Program<Buffer>;
  };
  /** `values` is never changed afterwards. */
  upload(values: HostValues, type: TensorType): Buffer;
  /** The buffer may be freed, or consumed by a run, before the promise settles. */
  read(buffer: Buffer, type: TensorType): Promise<HostValues>;
  /** Absent where a thread cannot block. */
  readSync?(buffer: Buffer, type: TensorType): HostValues;
  free(buffer: Buffer): void;
  dispose(): void;
}
