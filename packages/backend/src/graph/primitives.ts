/** `bfloat16` appears only in a runtime's own passes; `uint8` and `uint32` never reach tfjs. */
export type ElementType = 'float32' | 'int32' | 'bool' | 'uint8' | 'uint32' | 'bfloat16';
export type Shape = readonly number[];
export type HostValues = Float32Array | Int32Array | Uint32Array | Uint8Array;

export interface TensorType {
  readonly dtype: ElementType;
  readonly shape: Shape;
}

/** `round` sends halves to the even neighbour. Only `neg` and `abs` take integers, `not` bool. */
export type UnaryFunction =
  | 'neg'
  | 'abs'
  | 'exp'
  | 'log'
  | 'sqrt'
  | 'tanh'
  | 'sigmoid'
  | 'erf'
  | 'sin'
  | 'cos'
  | 'floor'
  | 'round'
  | 'not';

/** `and` and `or` take bool; `xor` and `shiftRight` take uint32. Integer `div` truncates, and `rem` has the dividend's sign. */
export type BinaryFunction =
  | 'add'
  | 'sub'
  | 'mul'
  | 'div'
  | 'rem'
  | 'pow'
  | 'max'
  | 'min'
  | 'and'
  | 'or'
  | 'xor'
  | 'shiftRight';
export type Comparison = 'equal' | 'less' | 'lessEqual';
export type Reduction = 'sum' | 'prod' | 'max' | 'min';

/** A value for each of the two axes of an image. */
export type Pair = readonly [y: number, x: number];
/** Pixels added on each side. */
export type Pads = readonly [top: number, bottom: number, left: number, right: number];

export interface PoolWindow {
  readonly window: Pair;
  readonly strides: Pair;
  readonly pads: Pads;
}

/** Images are NHWC and filters are [height, width, input channels / groups, output channels]. */
export interface ConvWindow {
  readonly strides: Pair;
  readonly pads: Pads;
  readonly dilations: Pair;
  readonly groups: number;
}

/** A linear map along one image axis: `weights` is outputSize × inputSize. */
export interface AxisMap {
  readonly outputSize: number;
  readonly weights: Float32Array;
}

/**
 * What every runtime implements. Operands of one node share a dtype, and those of `binary`,
 * `compare` and `select` broadcast as in NumPy. No operand is empty.
 */
export type Primitive =
  | { op: 'input' }
  | { op: 'constant'; values: HostValues }
  /** 0, 1, 2, … as a vector. */
  | { op: 'iota' }
  | { op: 'unary'; fn: UnaryFunction }
  | { op: 'binary'; fn: BinaryFunction }
  | { op: 'compare'; fn: Comparison }
  /** (condition, ifTrue, ifFalse) */
  | { op: 'select' }
  /** Floats truncate to integers, and anything non-zero is true. */
  | { op: 'convert' }
  | { op: 'reshape' }
  | { op: 'broadcast' }
  | { op: 'transpose'; order: Shape }
  | { op: 'reverse'; axes: Shape }
  | { op: 'slice'; start: Shape; steps: Shape }
  /** (x, scalar to pad with) */
  | { op: 'pad'; before: Shape; after: Shape }
  | { op: 'concat'; axis: number }
  /** Drops `axes`, which ascend. Never on bool. */
  | { op: 'reduce'; fn: Reduction; axes: Shape }
  /** The first extreme's index, as int32. */
  | { op: 'argReduce'; fn: 'max' | 'min'; axis: number }
  /** (a, b) as float matrices, both of rank 2 or both of rank 3 with one batch size. */
  | { op: 'matmul'; transposeA: boolean; transposeB: boolean }
  /** (x, vector of int32 indices that are in range) */
  | { op: 'gather'; axis: number }
  /** (base, vector of int32 row indices that are in range, rows to add) */
  | { op: 'scatterAdd' }
  /** The columns of each row's largest values as int32, descending, the earlier of equals first. No NaN. */
  | { op: 'topIndices' }
  /**
   * (boxes [N, A, 4], int32 groups [N, A], bool candidates [N, A]): whether each is kept, as it is unless
   * its IoU with an earlier kept box of its group is above `threshold`. A runtime may stop once an image
   * has `limit` boxes, and give anything for the later ones.
   */
  | { op: 'suppress'; threshold: number; limit: number }
  /** (x, filter) */
  | ({ op: 'conv' } & ConvWindow)
  /** (dy, filter) */
  | ({ op: 'convInputGrad' } & ConvWindow)
  /** (x, dy) */
  | ({ op: 'convFilterGrad' } & ConvWindow)
  /** Padding never wins a `max`, and counts as zeros in a `mean`. */
  | ({ op: 'pool'; fn: 'max' | 'mean' } & PoolWindow)
  /** (x, dy). The first maximum of each window takes the gradient. */
  | ({ op: 'maxPoolGrad' } & PoolWindow);

/** Ops that decide speed. A runtime may emit one itself, or leave it to `expandComposite`. */
export type Composite =
  /** (x, mean): the biased variance of each channel, channels last. */
  | { op: 'variance' }
  /** (x, scale, shift): x · scale + shift for each channel, then ReLU if asked. */
  | { op: 'scaleShift'; relu: boolean }
  /** (dy, x, scale, shift): dy where x · scale + shift > 0, else 0. */
  | { op: 'reluGate' }
  /** `bilinear` says that the maps are half-pixel bilinear interpolation. */
  | { op: 'resample'; rows: AxisMap; columns: AxisMap; bilinear: boolean }
  /** x · slope + offset, clamped to 0…1. */
  | { op: 'ramp'; slope: number; offset: number }
  /** (values [N, A, C], indices [N, M, T] that are in range, weights [N, M, T]): M weighted sums of rows. */
  | { op: 'mixRows' }
  /** (dy, indices, weights) */
  | { op: 'mixRowsGrad' }
  /** Over the last axis. */
  | { op: 'softmax' }
  /** (x, gamma, beta): standardises the last axis, then scales and shifts it. */
  | { op: 'layerNorm'; epsilon: number }
  /** x · Φ(x), with the normal distribution's Φ. */
  | { op: 'gelu' }
  /** (queries, keys, values), each [N, tokens, heads · d]: softmax(QKᵀ / √d) V for each head. */
  | { op: 'attention'; heads: number };

export type Operation = Primitive | Composite;

/** One immutable value in a graph: an operation, its operands and the type of its result. */
export type Node = Readonly<Operation> & TensorType & { readonly inputs: readonly Node[] };
export type NodeOf<Op extends Operation['op']> = Extract<Node, { op: Op }>;

/** A program with fixed shapes. `inputs` lists every `input` node that `outputs` depend on. */
export interface Graph {
  readonly inputs: readonly Node[];
  readonly outputs: readonly Node[];
}

export function sizeOf(shape: Shape): number {
  return shape.reduce((size, length) => size * length, 1);
}

export function sameShape(a: Shape, b: Shape): boolean {
  return a.length === b.length && a.every((length, axis) => length === b[axis]);
}

/** 0, 1, …, count − 1 */
export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

const ARRAY_TYPES = {
  float32: Float32Array,
  bfloat16: Float32Array,
  int32: Int32Array,
  uint32: Uint32Array,
  uint8: Uint8Array,
  bool: Uint8Array,
};

/** Zeros, in the kind of array that holds `type` on the host. */
export function allocate({ dtype, shape }: TensorType): HostValues {
  return new ARRAY_TYPES[dtype](sizeOf(shape));
}

/** `values` in the kind of array that holds `type`: themselves if they are in it already. */
export function asArrayOf({ dtype }: TensorType, values: HostValues): HostValues {
  const ArrayType = ARRAY_TYPES[dtype];
  return values instanceof ArrayType ? values : new ArrayType(values);
}
