import {
  allocate,
  sameShape,
  sizeOf,
  type ElementType,
  type HostValues,
  type Node,
  type Operation,
  type Shape,
  type TensorType,
} from './primitives.js';

/** Every node is made here. An empty result is a constant, so no runtime computes one. */
export function node(operation: Operation, inputs: readonly Node[], type: TensorType): Node {
  const { dtype, shape } = type;
  return sizeOf(shape) === 0
    ? { op: 'constant', values: allocate(type), inputs: [], dtype, shape }
    : { ...operation, inputs, dtype, shape };
}

export function input(type: TensorType): Node {
  return node({ op: 'input' }, [], type);
}

export function constant(values: HostValues, type: TensorType): Node {
  const isUniform = values.length > 1 && values.every((value) => Object.is(value, values[0]));
  return isUniform ? fill(values[0], type) : node({ op: 'constant', values }, [], type);
}

export function scalar(value: number, dtype: ElementType = 'float32'): Node {
  const type = { dtype, shape: [] };
  return node({ op: 'constant', values: allocate(type).fill(value) }, [], type);
}

export function fill(value: number, { dtype, shape }: TensorType): Node {
  return broadcast(scalar(value, dtype), shape);
}

export function iota(length: number, dtype: ElementType = 'int32'): Node {
  return node({ op: 'iota' }, [], { dtype, shape: [length] });
}

export function broadcast(x: Node, shape: Shape): Node {
  if (sameShape(x.shape, shape)) return x;
  const source = x.op === 'broadcast' ? x.inputs[0] : x;
  return node({ op: 'broadcast' }, [source], { dtype: x.dtype, shape });
}

/** The number that fills `x`, where the graph itself shows one. */
export function uniformValue(x: Node): number | undefined {
  if (x.op === 'broadcast') return uniformValue(x.inputs[0]);
  return x.op === 'constant' && x.values.length === 1 ? x.values[0] : undefined;
}
