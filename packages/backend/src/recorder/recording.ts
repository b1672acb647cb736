import type * as tf from '@tensorflow/tfjs-core';
import { convert, input, sizeOf, type Node, type TensorType } from '../graph/index.js';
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

/** An input of a stored type as tfjs sees it: bytes count as int32. */
export function asTfjsType(x: Node): Node {
  return x.dtype === 'uint8' ? convert(x, 'int32') : x;
}

export function inputFor({ dtype, shape }: TensorType): Node {
  return input({ dtype, shape });
}

/** Kernels that were recorded and have not run, with the stored values that they start from. */
export class Recording {
  readonly pending = new Set<Entry>();
  readonly sources = new Map<Node, { readonly entry: Entry; readonly stored: Stored }>();
  kernelCount = 0;
  sourceSize = 0;
  private readonly inputs = new Map<Entry, Node>();

  /** A trace belongs to `jit`. Any other recording runs when one of its values is read. */
  constructor(readonly isTrace: boolean) {}

  inputOf(entry: Entry, stored: Stored): Node {
    let known = this.inputs.get(entry);
    if (!known) {
      this.inputs.set(entry, (known = inputFor(stored.type)));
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
