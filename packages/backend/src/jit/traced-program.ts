import * as tf from '@tensorflow/tfjs-core';
import {
  allocate,
  constant,
  rewrite,
  sameShape,
  sizeOf,
  topologicalOrder,
  trainsConvolutions,
  type Node,
  type TensorType,
} from '../graph/index.js';
import { Executable } from '../recorder/executable.js';
import type { RecordingBackend } from '../recorder/recording-backend.js';
import { Stored } from '../recorder/stored.js';
import type { CompileOptions } from '../runtime.js';
import type { StoreEntry } from './program-store.js';
import { ResultSlot, type Trace } from './trace.js';
import { mapLeaves } from './tree.js';

interface Compiled {
  readonly executable: Executable;
  readonly inputs: readonly Node[];
  /** The inputs that an output replaces, by index. */
  readonly replaced: ReadonlyMap<number, tf.Variable>;
  /** The values that were compiled in as constants. */
  readonly baked: ReadonlyMap<Node, Stored>;
}

/** A variable's values in its own type, which bytes and tensors from the cpu backend may lack. */
function valueOf(backend: RecordingBackend, variable: tf.Variable): Stored {
  const stored = backend.storedOf(variable.dataId);
  const { shape, dtype } = variable;
  if (stored.type.dtype === dtype && sameShape(stored.type.shape, shape)) return stored;
  const values = allocate(variable as TensorType);
  values.set(stored.readSync());
  tf.tidy(() => variable.assign(tf.tensor(values as tf.TypedArray, shape, dtype)));
  return backend.storedOf(variable.dataId);
}

/** What an input of a trace stands for now, unless it is an argument. */
export function weightOf(backend: RecordingBackend, trace: Trace, x: Node): Stored | undefined {
  const variable = trace.variables.get(x);
  return variable ? valueOf(backend, variable) : trace.recording.sources.get(x)?.stored;
}

type Arithmetic = Omit<CompileOptions, 'updates' | 'saving'>;

/** Runs a trace any number of times, reading and assigning the variables that it used. */
export class TracedProgram {
  private readonly outputs: Node[] = [];
  private readonly inputs: Node[];
  private readonly trainable = new Map<tf.Variable, boolean>();
  private readonly arithmetic: Arithmetic;
  private compiled?: Compiled;

  constructor(
    private readonly backend: RecordingBackend,
    private readonly trace: Trace,
    { precision, int8 }: Partial<Arithmetic>,
    private readonly entry?: StoreEntry,
  ) {
    mapLeaves(trace.result, (leaf) => {
      if (leaf instanceof ResultSlot && sizeOf(leaf.node.shape) > 0) this.outputs.push(leaf.node);
    });
    this.outputs.push(...trace.assignments.values());
    this.inputs = topologicalOrder(this.outputs).filter((x) => x.op === 'input');
    const read = this.inputs.flatMap((x) => trace.variables.get(x) ?? []);
    for (const variable of [...read, ...trace.used, ...trace.assignments.keys()]) {
      this.trainable.set(variable, variable.trainable);
    }
    const trains = trainsConvolutions(this.outputs);
    this.arithmetic = { precision: precision ?? (trains ? 'bfloat16' : 'float32'), int8 };
  }

  /** Whether the function would now record something else: it has lost or frozen a tensor. */
  get isStale(): boolean {
    if (this.trace.createsVariables) return true;
    for (const [variable, wasTrainable] of this.trainable) {
      if (variable.isDisposed || variable.trainable !== wasTrainable) return true;
    }
    return [...this.trace.recording.sources.values()].some(({ entry }) => entry.references === 0);
  }

  run(args: readonly Stored[]): unknown {
    const { backend, trace } = this;
    const results = this.outputs.length > 0 ? this.execute(args) : [];
    let next = 0;
    const tensorOf = (stored: Stored): tf.Tensor =>
      tf.engine().makeTensorFromTensorInfo(backend.adopt(stored), backend);
    const result = mapLeaves(trace.result, (leaf) => {
      if (!(leaf instanceof ResultSlot)) return leaf;
      const isEmpty = sizeOf(leaf.node.shape) === 0;
      return tensorOf(
        isEmpty ? Stored.onHost(backend.runtime, leaf.node, allocate(leaf.node)) : results[next++],
      );
    });
    for (const variable of trace.assignments.keys()) {
      const value = tensorOf(results[next++]);
      variable.assign(value);
      value.dispose();
    }
    return result;
  }

  dispose(): void {
    this.compiled?.executable.dispose();
    this.trace.recording.release();
  }

  private execute(args: readonly Stored[]): Stored[] {
    const { backend, trace } = this;
    const storedOf = (x: Node): Stored =>
      weightOf(backend, trace, x) ?? args[trace.arguments.indexOf(x)];
    this.compiled ??= this.compile(this.valuesToBake(storedOf));
    if ([...this.compiled.baked].some(([x, stored]) => storedOf(x) !== stored)) {
      // Weights that changed once will change again, so from here on they are inputs.
      this.compiled.executable.dispose();
      this.compiled = this.compile(new Map());
    }
    const { executable, inputs, replaced } = this.compiled;
    const values = inputs.map(storedOf);
    const shared = [...replaced]
      .filter(([at, { dataId }]) => values[at].isShared || backend.refCount(dataId) > 1)
      .map(([at]) => at);
    return executable.run(values, shared);
  }

  private valuesToBake(storedOf: (x: Node) => Stored): Map<Node, Stored> {
    const { runtime } = this.backend;
    if (!runtime.prefersConstantWeights || this.trace.assignments.size > 0) return new Map();
    const weights = this.inputs.filter((x) => !this.trace.arguments.includes(x));
    const values = weights.map((x) => [x, storedOf(x)] as const);
    return new Map(values.filter(([, stored]) => stored.hostValues ?? runtime.readSync));
  }

  private compile(baked: ReadonlyMap<Node, Stored>): Compiled {
    const { variables, assignments } = this.trace;
    const inputs = this.inputs.filter((x) => !baked.has(x));
    const graph = rewrite({ inputs, outputs: this.outputs }, (x) => {
      const stored = baked.get(x);
      return stored && constant(stored.readSync(), x);
    });
    const inputIndices = new Map(inputs.map((x, at) => [variables.get(x), at]));
    const updates = new Map<number, number>();
    const replaced = new Map<number, tf.Variable>();
    [...assignments.keys()].forEach((variable, at) => {
      const index = inputIndices.get(variable);
      if (index === undefined) return;
      updates.set(this.outputs.length - assignments.size + at, index);
      replaced.set(index, variable);
    });
    const options = {
      updates,
      saving: this.entry?.savingOf(this.trace, inputs),
      ...this.arithmetic,
    };
    const executable = Executable.compile(this.backend.runtime, graph, options);
    return { executable, inputs, replaced, baked };
  }
}
