import * as tf from '@tensorflow/tfjs-core';
import { sizeOf, type HostValues, type Node, type TensorType } from '../graph/index.js';
import { Executable } from '../recorder/executable.js';
import type { RecordingBackend } from '../recorder/recording-backend.js';
import type { Stored } from '../recorder/stored.js';
import type { Saving } from '../runtime.js';
import { ResultSlot, type Trace } from './trace.js';
import { mapLeaves } from './tree.js';

/**
 * Keeps one function's programs, as plain data, for processes that then need not record or compile
 * it. What it gives must come from the same code, options and values of `variables`.
 */
export interface ProgramStore {
  readonly variables: readonly tf.Variable[];
  read(key: string): unknown;
  write(key: string, saved: unknown): void;
}

interface Saved {
  readonly program: unknown;
  /** Which of the tensor arguments each input is. */
  readonly inputs: readonly number[];
  readonly outputs: readonly TensorType[];
  /** The function's result, with the index of an output for each tensor. */
  readonly result: unknown;
}

/** A program from a store. It runs as a `TracedProgram` does. */
export class RestoredProgram {
  private readonly dataIds: readonly object[];

  constructor(
    private readonly backend: RecordingBackend,
    private readonly executable: Executable,
    private readonly layout: Pick<Saved, 'inputs' | 'result'>,
    private readonly variables: readonly tf.Variable[],
  ) {
    this.dataIds = variables.map(({ dataId }) => dataId);
  }

  get isStale(): boolean {
    return this.variables.some(
      ({ dataId, isDisposed }, at) => isDisposed || dataId !== this.dataIds[at],
    );
  }

  run(args: readonly Stored[]): unknown {
    const { backend, layout } = this;
    const results = this.executable.run(layout.inputs.map((at) => args[at]));
    return mapLeaves(layout.result, (at) =>
      tf.engine().makeTensorFromTensorInfo(backend.adopt(results[at as number]), backend),
    );
  }

  dispose(): void {
    this.executable.dispose();
  }
}

/** The place in a store for the program of one set of arguments. */
export class StoreEntry {
  private readonly key: string;

  constructor(
    private readonly backend: RecordingBackend,
    private readonly store: ProgramStore,
    signature: string,
  ) {
    this.key = JSON.stringify([backend.runtime.savedPrograms?.machine, signature]);
  }

  restore(): RestoredProgram | undefined {
    const { backend, store } = this;
    const { runtime } = backend;
    const saved = runtime.savedPrograms && (store.read(this.key) as Saved | undefined);
    if (!runtime.savedPrograms || !saved) return undefined;
    const { inputs, result } = saved;
    const program = runtime.savedPrograms.restore(saved.program, this.weights());
    const executable = new Executable(runtime, program, saved.outputs);
    return new RestoredProgram(backend, executable, { inputs, result }, store.variables);
  }

  /** For a program that takes only arguments, assigns nothing and gives only tensors with values. */
  savingOf(trace: Trace, inputNodes: readonly Node[]): Saving | undefined {
    const inputs = inputNodes.map((x) => trace.arguments.indexOf(x));
    const outputs: TensorType[] = [];
    let suits = trace.assignments.size === 0 && !inputs.includes(-1);
    const result = mapLeaves(trace.result, (leaf) => {
      if (leaf instanceof ResultSlot && sizeOf(leaf.node.shape) > 0) {
        return outputs.push({ dtype: leaf.node.dtype, shape: leaf.node.shape }) - 1;
      }
      return (suits = false);
    });
    if (!suits || !this.backend.runtime.savedPrograms) return undefined;
    return {
      weights: this.weights(),
      save: (program) =>
        this.store.write(this.key, { program, inputs, outputs, result } satisfies Saved),
    };
  }

  private weights(): HostValues[] {
    return this.store.variables.map(({ dataId }) => this.backend.storedOf(dataId).readSync());
  }
}
