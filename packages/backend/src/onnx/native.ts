import { node, type Node, type Operation, type Shape } from '../graph/index.js';
import type { Attributes } from './model-builder.js';

/** One operator of ONNX Runtime that the graph has no node for. Only `prepare` makes these. */
export interface NativeOperator {
  readonly type: string;
  readonly attributes?: Attributes;
  /** Default: that of the ONNX standard. */
  readonly domain?: string;
}

/** The float32 result of `operator`. */
export function native(operator: NativeOperator, inputs: readonly Node[], shape: Shape): Node {
  const operation = { op: 'native', operator } as unknown as Operation;
  return node(operation, inputs, { dtype: 'float32', shape });
}

/** The operator of a node that `native` made. */
export function nativeOperator(x: Node): NativeOperator | undefined {
  return (x as { operator?: NativeOperator }).operator;
}
