import { reshape, sizeOf, type Node, type TensorType } from '../graph/index.js';

/** A kernel of ours as Triton IR, and how to launch it. */
export interface TritonKernel {
  readonly name: string;
  readonly ir: string;
  readonly programs: number;
  readonly warps: number;
  readonly stages: number;
}

/** Operations that only this runtime's passes make. */
export type Extension =
  /** (x). XLA writes `x` to memory, and does not recompute it in its readers. */
  | { op: 'barrier' }
  /** (buffer, part): `buffer` with `part` written at `start` of the last axis, in place. */
  | { op: 'update'; start: number }
  /**
   * The kernel's arguments are its operands and then its results. `aliases` pairs a result with
   * the operand whose memory it takes over. Only `result` nodes read a `kernel` node.
   */
  | {
      op: 'kernel';
      kernel: TritonKernel;
      results: readonly TensorType[];
      aliases: readonly (readonly [result: number, operand: number])[];
    }
  | { op: 'result'; index: number };

export type XlaNode = Node | (Readonly<Extension> & Pick<Node, 'dtype' | 'shape' | 'inputs'>);

export type KernelNode = Extract<XlaNode, { op: 'kernel' }>;

/** The shared passes copy and compare nodes without looking at `op`, so an extension passes as one. */
export function extension(operation: Extension, inputs: readonly Node[], type: TensorType): Node {
  const extended: XlaNode = { ...operation, inputs, dtype: type.dtype, shape: type.shape };
  return extended as unknown as Node;
}

/** Flat, because XLA would otherwise store the axes in whatever order suits the writer. */
export function barrier(x: Node): Node {
  const flat = reshape(x, [sizeOf(x.shape)]);
  return reshape(extension({ op: 'barrier' }, [flat], flat), x.shape);
}

export function update(buffer: Node, part: Node, start: number): Node {
  return extension({ op: 'update', start }, [buffer, part], buffer);
}

/** The node whose memory a kernel may be given for `x`: a reshape moves nothing. */
export function memoryOf(x: Node): Node {
  return x.op === 'reshape' ? memoryOf(x.inputs[0]) : x;
}

/** One node for each result of a kernel. */
export function launch(
  call: Omit<Extract<Extension, { op: 'kernel' }>, 'op'>,
  operands: readonly Node[],
): Node[] {
  const results = call.results.map(({ dtype, shape }) => ({ dtype, shape }));
  const kernel = extension({ op: 'kernel', ...call, results }, operands, results[0]);
  return results.map((type, index) => extension({ op: 'result', index }, [kernel], type));
}
