import {
  KernelWriter,
  names,
  types,
  typeText,
  type Element,
  type Operand,
  type Tile,
} from './kernel-writer.js';

/** The binary functions of a graph that a builder has as methods of the same name. */
export const ARITHMETIC = ['add', 'sub', 'mul', 'div', 'max', 'min'] as const;

/** The operations of a Triton kernel. Scalars and axes of length 1 broadcast, as in Triton's Python. */
export class KernelBuilder extends KernelWriter {
  programId(): Tile {
    return this.emit('tt.get_program_id x', { element: 'i32', shape: [] });
  }

  /** start, start + 1, …; `length` is a power of two. */
  range(start: Operand, length: number): Tile {
    const text = `tt.make_range {end = ${length} : i32, start = 0 : i32}`;
    return this.add(this.emit(text, { element: 'i32', shape: [length] }), start);
  }

  /** A vector as an n × 1 matrix. */
  column(x: Tile): Tile {
    return this.recast(`tt.expand_dims ${x.name} {axis = 1 : i32}`, x, [...x.shape, 1]);
  }

  /** A vector as a 1 × n matrix. */
  row(x: Tile): Tile {
    return this.recast(`tt.expand_dims ${x.name} {axis = 0 : i32}`, x, [1, ...x.shape]);
  }

  transpose(x: Tile): Tile {
    return this.recast(`tt.trans ${x.name} {order = array<i32: 1, 0>}`, x, x.shape.toReversed());
  }

  add(a: Operand, b: Operand): Tile {
    return this.arithmetic('addi', 'addf', a, b);
  }

  sub(a: Operand, b: Operand): Tile {
    return this.arithmetic('subi', 'subf', a, b);
  }

  mul(a: Operand, b: Operand): Tile {
    return this.arithmetic('muli', 'mulf', a, b);
  }

  div(a: Operand, b: Operand): Tile {
    return this.arithmetic('divsi', 'divf', a, b);
  }

  rem(a: Operand, b: Operand): Tile {
    return this.arithmetic('remsi', 'remf', a, b);
  }

  min(a: Operand, b: Operand): Tile {
    return this.arithmetic('minsi', 'minimumf', a, b);
  }

  /** NaN wins, as it does in XLA. */
  max(a: Operand, b: Operand): Tile {
    return this.arithmetic('maxsi', 'maximumf', a, b);
  }

  /** Whether 0 ≤ index < limit. */
  within(index: Operand, limit: Operand): Tile {
    return this.comparison('cmpi ult', index, limit);
  }

  isPositive(x: Tile): Tile {
    return this.compare('lt', 0, x);
  }

  /** False where either side is NaN. */
  compare(relation: 'eq' | 'lt' | 'le', a: Operand, b: Operand): Tile {
    const isFloat = [a, b].some((x) => typeof x !== 'number' && x.element === 'f32');
    const signed = relation === 'eq' ? relation : `s${relation}`;
    return this.comparison(isFloat ? `cmpf o${relation}` : `cmpi ${signed}`, a, b);
  }

  logic(name: 'and' | 'or', a: Tile, b: Tile): Tile {
    return this.arithmetic(`${name}i`, '', a, b);
  }

  /** The conjunction of the conditions that there are. */
  all(...conditions: (Tile | undefined)[]): Tile | undefined {
    return conditions.reduce((a, b) => (a && b ? this.logic('and', a, b) : (a ?? b)));
  }

  select(condition: Tile, ifTrue: Tile, ifFalse: Tile): Tile {
    const operands = this.align(condition, ifTrue, ifFalse);
    return this.emit(`arith.select ${names(operands)}`, operands[1], `${typeText(operands[0])}, `);
  }

  zeroUnless(condition: Tile | undefined, x: Tile): Tile {
    return condition ? this.select(condition, x, this.constant(0, x.element)) : x;
  }

  sqrt(x: Tile): Tile {
    return this.emit(`tt.precise_sqrt ${x.name}`, x);
  }

  math(name: 'exp' | 'log' | 'absf', x: Tile): Tile {
    return this.emit(`math.${name} ${x.name}`, x);
  }

  /** Waits for every thread of the program. */
  barrier(): void {
    this.lines.push('gpu.barrier');
  }

  /** From bfloat16, int32 or float32. */
  toFloat32(x: Tile): Tile {
    return x.element === 'f32' ? x : this.cast(x.element === 'i32' ? 'sitofp' : 'extf', x, 'f32');
  }

  toBfloat16(x: Tile): Tile {
    return this.cast('truncf', x, 'bf16');
  }

  /** From a condition, an unsigned byte or int32. */
  toInt32(x: Tile): Tile {
    return x.element === 'i32' ? x : this.cast('extui', x, 'i32');
  }

  /** a · b + accumulator, in float32. */
  dot(a: Tile, b: Tile, accumulator: Tile): Tile {
    const operands = `${typeText(a)} * ${typeText(b)} -> `;
    return this.emit(`tt.dot ${names([a, b, accumulator])}`, accumulator, operands);
  }

  sum(x: Tile, axis: number): Tile {
    const [a, b, total] = [0, 1, 2].map(() => this.fresh({ element: 'f32', shape: [] }).name);
    const region = `^bb0(${a}: f32, ${b}: f32): ${total} = arith.addf ${a}, ${b} : f32 tt.reduce.return ${total} : f32`;
    const text = `"tt.reduce"(${x.name}) <{axis = ${axis} : i32}> ({ ${region} })`;
    return this.emit(text, { ...x, shape: x.shape.toSpliced(axis, 1) }, `(${typeText(x)}) -> `);
  }

  /** Zero where `mask` is false. */
  load(base: Tile, offsets: Operand, mask?: Tile): Tile {
    const pointers = this.offset(base, offsets);
    const result = this.fresh({ ...pointers, element: base.element.slice(1) as Element });
    const guards = mask ? this.align(mask, this.constant(0, result.element, result.shape)) : [];
    this.lines.push(
      `${result.name} = tt.load ${names([pointers, ...guards])} : ${typeText(pointers)}`,
    );
    return result;
  }

  store(base: Tile, offsets: Operand, values: Tile, mask?: Tile): void {
    const operands = this.align(this.offset(base, offsets), values, ...(mask ? [mask] : []));
    this.lines.push(`tt.store ${names(operands)} : ${typeText(operands[0])}`);
  }

  private cast(name: string, x: Tile, element: Element): Tile {
    return this.emit(`arith.${name} ${x.name}`, { ...x, element }, `${typeText(x)} to `);
  }

  private arithmetic(integer: string, float: string, a: Operand, b: Operand): Tile {
    const operands = this.align(a, b);
    const name = operands[0].element.startsWith('i') ? integer : float;
    return this.emit(`arith.${name} ${names(operands)}`, operands[0]);
  }

  private comparison(name: string, a: Operand, b: Operand): Tile {
    const operands = this.align(a, b);
    return { ...this.emit(`arith.${name}, ${names(operands)}`, operands[0]), element: 'i1' };
  }

  private offset(base: Tile, offsets: Operand): Tile {
    const steps = typeof offsets === 'number' ? this.constant(offsets, 'i32') : offsets;
    const operands = this.align(base, steps);
    const result = this.fresh(operands[0]);
    this.lines.push(`${result.name} = tt.addptr ${names(operands)} : ${types(operands)}`);
    return result;
  }
}
