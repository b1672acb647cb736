import * as tf from '@tensorflow/tfjs-core';
import { ProgramCache } from '../recorder/program-cache.js';
import { RecordingBackend } from '../recorder/recording-backend.js';
import type { Stored } from '../recorder/stored.js';
import type { Int8Ranges, Precision } from '../runtime.js';
import { StoreEntry, type ProgramStore, type RestoredProgram } from './program-store.js';
import { trace, type Trace } from './trace.js';
import { TracedProgram } from './traced-program.js';
import { describeStatic, isTensorArgument, mapLeaves } from './tree.js';

/** Options of {@link jit}. */
export interface JitOptions {
  /**
   * Of activations on `xla`; weights and statistics stay float32. By default a function that
   * trains convolutions uses bfloat16, and any other float32.
   */
  readonly precision?: Precision;
  /**
   * On `onnx`, runs a network whose weights are fixed in 8 bits, with ranges from `measureRanges`.
   * An empty map leaves convolutions in float32; a transformer's matrix products need no ranges.
   */
  readonly int8?: Int8Ranges;
  /** Only for a function whose arguments are all tensors. @internal */
  readonly store?: ProgramStore;
}

/** A function that {@link jit} has wrapped. It holds its compiled programs until it is disposed of. */
export interface Jitted<Args extends unknown[], Result> {
  (...args: Args): Result;
  /** Frees the compiled programs. */
  dispose(): void;
}

/**
 * Compiles `fn` as one program. On `onnx` and `xla` it is recorded once for each set of argument
 * shapes, and after that a call only queues the program. On other backends `fn` is called in a tidy.
 *
 * Tensors may be nested in arrays and plain objects, in both arguments and result. `fn` may read
 * and assign variables. Any other value is fixed when it is recorded, so pass whatever changes
 * between calls as a tensor. Reading a tensor or drawing host randomness inside is an error.
 */
export function jit<Args extends unknown[], Result>(
  fn: (...args: Args) => Result,
  options: JitOptions = {},
): Jitted<Args, Result> {
  const programs = new ProgramCache<TracedProgram | RestoredProgram>();

  function call(...args: Args): Result {
    const backend = tf.backend();
    if (options.int8 && !(backend instanceof RecordingBackend && backend.runtime.hasInt8)) {
      throw new Error(`The backend ${tf.getBackend()} cannot run in int8: use onnx.`);
    }
    // An enclosing trace or gradient tape has to see every kernel.
    if (!(backend instanceof RecordingBackend) || backend.isTracing || tf.engine().isTapeOn()) {
      // The caller owns each result, even where `fn` returns an argument or a variable.
      const own = (leaf: unknown): unknown => (leaf instanceof tf.Tensor ? tf.clone(leaf) : leaf);
      return tf.tidy(() => mapLeaves(fn(...args), own) as tf.TensorContainer) as Result;
    }
    const values: Stored[] = [];
    const signature = mapLeaves([backend, ...args], (leaf) => {
      if (!isTensorArgument(leaf)) return describeStatic(leaf);
      leaf.throwIfDisposed();
      const stored = backend.storedOf(leaf.dataId);
      values.push(stored.detach());
      return [leaf, stored.type].map(({ dtype, shape }) => `${dtype}[${shape.join()}]`).join();
    });
    const key = JSON.stringify(signature);
    let program = programs.get(key);
    if (!program || program.isStale) {
      const types = values.map(({ type }) => type);
      // The signature starts with the backend, which only this process knows by that name.
      const ofArguments = JSON.stringify((signature as unknown[]).slice(1));
      const entry = options.store && new StoreEntry(backend, options.store, ofArguments);
      const record = (): Trace => trace(backend, fn as (...args: never[]) => unknown, args, types);
      program = programs.set(
        key,
        entry?.restore() ?? new TracedProgram(backend, record(), options, entry),
      );
    }
    return program.run(values) as Result;
  }

  return Object.assign(call, { dispose: () => programs.clear() });
}
