import type * as tf from '@tensorflow/tfjs-core';
import { convert, input, reshape, sizeOf, type Node } from '../graph/index.js';
import type { Stored } from './stored.js';

/** What a backend knows of one tfjs data id. It has exactly one of `stored`, `pending`, `opaque`. */
export interface Entry {
  references: number;
  stored?: Stored;
  pending?: { readonly node: Node; readonly recording: Recording };
  /** Strings and complex numbers, which only tfjs's cpu kernels compute with. */
  opaque?: tf.backend_util.BackendValues;
  /** The trace in which the host made it. There it is a constant. */
  madeIn?: Recording;
}

/**
 * Stored values as `tensor` sees them. Bytes count as int32, and tensors that come from the cpu
 * backend share values across reshapes and casts.
 */
export function viewOf(x: Node, { shape, dtype }: tf.TensorInfo): Node {
  return convert(reshape(x, [...shape]), dtype as Node['dtype']);
}

/** Kernels that were recorded and have not run, with the stored values that they start from. */
export class Recording {
  readonly pending = new Set<Entry>();
  readonly sources = new Map<Node, { readonly entry: Entry; readonly stored: Stored }>();
  /** The operands of a trace's kernels, whether or not its results depend on them. */
  readonly operands = new Set<Node>();
  kernelCount = 0;
  sourceSize = 0;
  private readonly inputs = new Map<Entry, Node>();

  /** A trace belongs to `jit`. Any other recording runs when one of its values is read. */
  constructor(readonly isTrace: boolean) {}

  inputOf(entry: Entry, stored: Stored): Node {
    let known = this.inputs.get(entry);
    if (!known) {
      if (!this.isTrace) stored.detach();
      this.inputs.set(entry, (known = input(stored.type)));
      this.sources.set(known, { entry, stored: stored.retain() });
      this.sourceSize += sizeOf(stored.type.shape);
    }
    return known;
  }

  release(): void {
    for (const { stored } of this.sources.values()) stored.release();
    this.sources.clear();
    this.inputs.clear();
    this.kernelCount = this.sourceSize = 0;
  }
}
