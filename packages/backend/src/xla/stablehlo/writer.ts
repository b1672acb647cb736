import type { ElementType, HostValues, Shape, TensorType } from '../../graph/index.js';

const ELEMENT_TYPES: Record<ElementType, string> = {
  float32: 'f32',
  bfloat16: 'bf16',
  int32: 'i32',
  uint32: 'ui32',
  uint8: 'ui8',
  bool: 'i1',
};

/** An SSA value. */
export interface Value extends TensorType {
  readonly name: string;
}

export function typeText({ dtype, shape }: TensorType): string {
  return `tensor<${[...shape, ELEMENT_TYPES[dtype]].join('x')}>`;
}

export function typesText(types: readonly TensorType[]): string {
  return types.map(typeText).join(', ');
}

export function namesText(values: readonly Value[]): string {
  return values.map(({ name }) => name).join(', ');
}

export function integers(values: Shape): string {
  return values.length > 0 ? `array<i64: ${values.join(', ')}>` : 'array<i64>';
}

function literal(values: HostValues, { dtype }: TensorType): string {
  if (dtype === 'bool') return `[${[...values].map(Boolean).join(', ')}]`;
  return `"0x${Buffer.from(values.buffer, values.byteOffset, values.byteLength).toString('hex')}"`;
}

/** Collects a function's operations, in MLIR's generic form, which is the same in every release. */
export class Writer {
  lines: string[] = [];
  private count = 0;

  fresh({ dtype, shape }: TensorType): Value {
    return { name: `%${this.count++}`, dtype, shape };
  }

  /** An operation of several results. `name` is in the StableHLO dialect unless it has a dot. */
  ops(
    name: string,
    operands: readonly Value[],
    types: readonly TensorType[],
    attributes = '',
    region = '',
  ): Value[] {
    const results = types.map((type) => this.fresh(type));
    const call = `"${name.includes('.') ? '' : 'stablehlo.'}${name}"(${namesText(operands)})`;
    const signature = `(${typesText(operands)}) -> (${typesText(types)})`;
    this.lines.push(`${namesText(results)} = ${call}${region} {${attributes}} : ${signature}`);
    return results;
  }

  op(
    name: string,
    operands: readonly Value[],
    type: TensorType,
    attributes = '',
    region = '',
  ): Value {
    return this.ops(name, operands, [type], attributes, region)[0];
  }

  /** A region whose arguments are scalars of `dtypes`. */
  region(dtypes: readonly ElementType[], body: (...values: Value[]) => Value[]): string {
    const scalars = dtypes.map((dtype) => ({ dtype, shape: [] }));
    return ` (${this.block(scalars, body)})`;
  }

  /** Replaces `state` by its `step` for as long as `condition` holds. Both may read outer values. */
  loop(
    state: readonly Value[],
    condition: (...state: Value[]) => Value,
    step: (...state: Value[]) => Value[],
  ): Value[] {
    const test = this.block(state, (...values) => [condition(...values)]);
    return this.ops('while', state, state, '', ` (${test}, ${this.block(state, step)})`);
  }

  private block(types: readonly TensorType[], body: (...values: Value[]) => Value[]): string {
    const outer = this.lines;
    this.lines = [];
    const values = types.map((type) => this.fresh(type));
    const results = body(...values);
    const header = `^body(${values.map((x) => `${x.name}: ${typeText(x)}`).join(', ')}):`;
    const end = `stablehlo.return ${namesText(results)} : ${typesText(results)}`;
    const text = `{\n${[header, ...this.lines, end].join('\n')}\n}`;
    this.lines = outer;
    return text;
  }

  constant(values: HostValues, type: TensorType): Value {
    if (type.dtype === 'bfloat16') {
      return this.op('convert', [this.constant(values, { ...type, dtype: 'float32' })], type);
    }
    const flat = { dtype: type.dtype, shape: type.dtype === 'bool' ? [values.length] : type.shape };
    const attribute = `value = dense<${literal(values, type)}> : ${typeText(flat)}`;
    const constant = this.op('constant', [], flat, attribute);
    return type.dtype === 'bool' ? this.op('reshape', [constant], type) : constant;
  }

  compare(direction: string, a: Value, b: Value): Value {
    const attribute = `comparison_direction = #stablehlo<comparison_direction ${direction}>`;
    return this.op('compare', [a, b], { dtype: 'bool', shape: a.shape }, attribute);
  }

  /** Broadcasts as NumPy does. */
  broadcast(x: Value, shape: Shape): Value {
    if (x.shape.join() === shape.join()) return x;
    const axes = x.shape.map((_, axis) => axis + shape.length - x.shape.length);
    const type = { dtype: x.dtype, shape };
    return this.op('broadcast_in_dim', [x], type, `broadcast_dimensions = ${integers(axes)}`);
  }
}
