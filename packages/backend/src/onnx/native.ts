import { node, type Node, type Operation, type Shape, type TensorType } from '../graph/index.js';
import type { Attributes, OnnxType } from './model-builder.js';

/** One operator of ONNX Runtime that the graph has no node for. Only this folder makes these. */
export interface NativeOperator {
  readonly type: string;
  readonly attributes?: Attributes;
  /** Default: that of the ONNX standard. */
  readonly domain?: string;
  /** Operands after the node's own: int64 vectors, or `null` for one that is left out. */
  readonly lists?: readonly (Shape | null)[];
}

/** The result of `operator`. */
export function native(
  operator: NativeOperator,
  inputs: readonly Node[],
  shape: Shape,
  dtype: OnnxType['dtype'] = 'float32',
): Node {
  const operation = { op: 'native', operator } as unknown as Operation;
  return node(operation, inputs, { dtype, shape } as TensorType);
}

/** A constant of a type that only native operators take, or that must keep its values. */
export function nativeConstant(values: Uint8Array | Int32Array, type: OnnxType): Node {
  return node({ op: 'constant', values }, [], type as TensorType);
}

/** The operator of a node that `native` made. */
export function nativeOperator(x: Node): NativeOperator | undefined {
  return (x as { operator?: NativeOperator }).operator;
}
