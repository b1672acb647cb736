import * as tf from '@tensorflow/tfjs-core';
import {
  allocate,
  asArrayOf,
  constant,
  sizeOf,
  structureKey,
  topologicalOrder,
  uniformValue,
  type HostValues,
  type Node,
} from '../graph/index.js';
import type { Runtime } from '../runtime.js';
import { Executable } from './executable.js';
import { ProgramCache } from './program-cache.js';
import { Recording, viewOf, type Entry } from './recording.js';
import { Stored } from './stored.js';

type BackendValues = tf.backend_util.BackendValues;

/** Work that nobody reads still runs at these sizes, so that its inputs can be freed. */
const MAX_PENDING_KERNELS = 50_000;
const MAX_PENDING_ELEMENTS = 2 ** 28;

const BRAND = Symbol.for('@oodseg/backend RecordingBackend');

/** A tfjs backend that records kernels as a graph, and has `runtime` compile and run it. */
export class RecordingBackend extends tf.KernelBackend {
  readonly [BRAND] = true;
  private readonly entries = new tf.DataStorage<Entry>(this, tf.engine());
  private readonly programs = new ProgramCache<Executable>();
  private readonly lazy = new Recording(false);
  private recording = this.lazy;

  constructor(readonly runtime: Runtime) {
    super();
  }

  /** A program that loads both the ESM and the CommonJS build has this class twice. */
  static override [Symbol.hasInstance](backend: object): backend is RecordingBackend {
    return BRAND in backend;
  }

  get isTracing(): boolean {
    return this.recording.isTrace;
  }

  entry(dataId: object): Entry {
    if (!this.entries.has(dataId) && !tf.engine().state.tensorInfo.has(dataId)) {
      throw new Error('Tensor is disposed.');
    }
    return this.entries.get(dataId);
  }

  /** The node that stands for a tensor in the current recording. */
  nodeOf(tensor: tf.TensorInfo): Node {
    const entry = this.entry(tensor.dataId);
    const { stored, pending } = entry;
    if (pending?.recording === this.recording) {
      if (this.isTracing) this.recording.operands.add(pending.node);
      return pending.node;
    }
    if (!stored) throw unavailable(entry);
    const values =
      entry.madeIn === this.recording
        ? constant(stored.detach().readSync(), stored.type)
        : this.recording.inputOf(entry, stored);
    return viewOf(values, tensor);
  }

  /** A new tensor whose value is `x`. */
  record(x: Node): tf.TensorInfo {
    const type = { dtype: x.dtype, shape: x.shape };
    const uniform = sizeOf(x.shape) === 0 ? 0 : uniformValue(x);
    if (uniform !== undefined && !this.isTracing) {
      return this.adopt(Stored.onHost(this.runtime, type, allocate(type).fill(uniform)));
    }
    const entry = { references: 1, pending: { node: x, recording: this.recording } };
    this.recording.pending.add(entry);
    this.recording.kernelCount++;
    return { dataId: this.add(entry), shape: [...x.shape], dtype: x.dtype as tf.DataType };
  }

  /** A new tensor that takes over `stored`. */
  adopt(stored: Stored): tf.TensorInfo {
    const { dtype, shape } = stored.type;
    return {
      dataId: this.add({ references: 1, stored }),
      shape: [...shape],
      dtype: dtype === 'uint8' ? 'int32' : (dtype as tf.DataType),
    };
  }

  /** A tensor's values, queueing whatever they wait for. */
  storedOf(dataId: object): Stored {
    const entry = this.entry(dataId);
    if (entry.pending?.recording === this.lazy) this.flush();
    if (!entry.stored) throw unavailable(entry);
    return entry.stored;
  }

  /** Records `body` apart from all other work, without running it. */
  trace<Result>(recording: Recording, body: () => Result): Result {
    this.flush();
    this.recording = recording;
    try {
      return body();
    } finally {
      this.recording = this.lazy;
    }
  }

  flushIfLarge(): void {
    const { kernelCount, sourceSize } = this.lazy;
    if (kernelCount > MAX_PENDING_KERNELS || sourceSize > MAX_PENDING_ELEMENTS) this.flush();
  }

  /** Queues one program for all live tensors, so that a loop's steps share a structure. */
  private flush(): void {
    const { pending, sources } = this.lazy;
    const entries = [...pending];
    const outputs = entries.flatMap((entry) => entry.pending?.node ?? []);
    if (outputs.length > 0) {
      const graph = { inputs: topologicalOrder(outputs).filter((x) => sources.has(x)), outputs };
      const key = structureKey(graph);
      const options = { updates: new Map(), precision: 'float32' } as const;
      const executable =
        this.programs.get(key) ??
        this.programs.set(key, Executable.compile(this.runtime, graph, options));
      const results = executable.run(graph.inputs.flatMap((x) => sources.get(x)?.stored ?? []));
      entries.forEach((entry, at) => {
        entry.stored = results[at];
        entry.pending = undefined;
      });
      pending.clear();
    }
    this.lazy.release();
  }

  private add(entry: Entry): object {
    const dataId = {};
    this.entries.set(dataId, entry);
    return dataId;
  }

  private hostEntry(values: BackendValues, shape: number[], dtype: tf.DataType): Entry {
    if (dtype === 'string' || dtype === 'complex64') return { references: 1, opaque: values };
    const isBytes = dtype === 'int32' && values instanceof Uint8Array;
    const type = { dtype: isBytes ? 'uint8' : dtype, shape: [...shape] } as const;
    // Some of tfjs's kernels give an array of another kind than their dtype.
    const typed = asArrayOf(type, values as HostValues);
    return { references: 1, stored: Stored.onHost(this.runtime, type, typed) };
  }

  override write(values: BackendValues, shape: number[], dtype: tf.DataType): object {
    const entry = this.hostEntry(values, shape, dtype);
    if (this.isTracing) entry.madeIn = this.recording;
    return this.add(entry);
  }

  override move(
    dataId: object,
    values: BackendValues,
    shape: number[],
    dtype: tf.DataType,
    references: number,
  ): void {
    this.entries.set(dataId, { ...this.hostEntry(values, shape, dtype), references });
  }

  private refuseReadInTrace(): void {
    if (!this.isTracing) return;
    throw new Error(
      'A tensor cannot be read inside jit, because it has no value yet: return it and read it outside.',
    );
  }

  override readSync(dataId: object): BackendValues {
    this.refuseReadInTrace();
    const { opaque } = this.entry(dataId);
    if (opaque) return opaque;
    const stored = this.storedOf(dataId);
    return asTfjsValues(stored, stored.readSync());
  }

  override read(dataId: object): Promise<BackendValues> {
    this.refuseReadInTrace();
    const { opaque } = this.entry(dataId);
    if (opaque) return Promise.resolve(opaque);
    const stored = this.storedOf(dataId);
    return stored.read().then((values) => asTfjsValues(stored, values));
  }

  override refCount(dataId: object): number {
    return this.entries.has(dataId) ? this.entry(dataId).references : 0;
  }

  override incRef(dataId: object): void {
    this.entry(dataId).references++;
  }

  override disposeData(dataId: object, force = false): boolean {
    if (!this.entries.has(dataId)) return true;
    const entry = this.entry(dataId);
    if (--entry.references > 0 && !force) return false;
    entry.references = 0;
    entry.stored?.release();
    entry.pending?.recording.pending.delete(entry);
    if (entry.pending && this.lazy.pending.size === 0) this.lazy.release();
    this.entries.delete(dataId);
    return true;
  }

  override numDataIds(): number {
    return this.entries.numDataIds();
  }

  override memory(): { unreliable: boolean; reasons: string[] } {
    return { unreliable: true, reasons: ['Compiled programs hold memory of their own.'] };
  }

  override timerAvailable(): boolean {
    return true;
  }

  override async time(work: () => void): Promise<tf.BackendTimingInfo> {
    const start = tf.util.now();
    work();
    const last = this.isTracing ? undefined : [...this.lazy.pending].at(-1);
    if (last) this.flush();
    await last?.stored?.read();
    return { kernelMs: tf.util.now() - start };
  }

  override floatPrecision(): 32 {
    return 32;
  }

  override dispose(): void {
    this.programs.clear();
    this.runtime.dispose();
  }
}

function asTfjsValues({ type }: Stored, values: HostValues): BackendValues {
  return type.dtype === 'uint8' ? Int32Array.from(values) : (values as BackendValues);
}

function unavailable({ opaque }: Entry): Error {
  return new Error(
    opaque
      ? 'String and complex tensors cannot be used with jit.'
      : 'This tensor was kept from inside jit and has no value: return it from the function. If a call failed after creating variables, create the model or optimiser again.',
  );
}
