import type { HostValues, Shape, TensorType } from '../graph/index.js';

/** What ONNX calls external data. */
export interface LentWeight {
  readonly path: string;
  readonly data: Uint8Array;
}

/** An encoded model, and what it calls each input and output of its graph. */
export interface OnnxModel {
  /** Sending them to a device gives them away. */
  readonly bytes: Uint8Array;
  /** Weights that `bytes` only refer to, by these paths. They lie in shared memory. */
  readonly lent?: readonly LentWeight[];
  readonly inputs: readonly string[];
  readonly outputs: readonly string[];
  readonly outputTypes: readonly TensorType[];
}

/** A model, and what ONNX Runtime is to do with it before its first run. */
export interface Compilation {
  readonly model: OnnxModel;
  readonly optimise: boolean;
  readonly prepack: boolean;
  /** Those that fill some of its lent weights. */
  readonly folds: readonly number[];
}

/** One run of a model from float32 to float32. */
export interface Folding {
  readonly model: OnnxModel;
  readonly inputs: readonly { readonly values: HostValues; readonly shape: Shape }[];
  /** In shared memory, to be filled with the outputs. */
  readonly results: readonly Float32Array[];
}

/** Orders for the device. The sender chooses the ids of programs and buffers, so it never waits. */
export type Command =
  | ({ kind: 'compile'; program: number } & Compilation)
  | ({ kind: 'fold'; fold: number } & Folding)
  | { kind: 'dispose'; program: number }
  | { kind: 'upload'; buffer: number; values: HostValues; type: TensorType }
  | { kind: 'execute'; program: number; inputs: readonly number[]; outputs: readonly number[] }
  | { kind: 'read'; buffer: number }
  | { kind: 'free'; buffer: number };

/** The answer to a `read`. A failure of the program that made the buffer shows here. */
export type Reply = { values: HostValues } | { error: string };

/** The way to a device, in this thread or another. */
export interface Link {
  readonly description: string;
  /** The channels in a block, if it has kernels for blocked maps, as native builds for x86-64 do. */
  readonly channelBlock?: number;
  /** Whether it reads weights in shared memory where they lie, as native builds do. */
  readonly borrowsWeights?: boolean;
  send(command: Command): void;
  read(buffer: number): Promise<Reply>;
  readSync?(buffer: number): Reply;
  close(): void;
}
