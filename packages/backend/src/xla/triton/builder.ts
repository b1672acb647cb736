/** Pointers are written `*f32`. */
export type Element = Scalar | `*${Scalar}`;
type Scalar = 'i1' | 'i8' | 'i32' | 'f32' | 'bf16';

/** An SSA value of Triton IR: a scalar, a vector or a matrix. */
export interface Tile {
  readonly name: string;
  readonly element: Element;
  readonly shape: readonly number[];
}

/** A number takes the element type of the tile beside it. */
export type Operand = Tile | number;

/** The binary functions of a graph that a builder has as methods of the same name. */
export const ARITHMETIC = ['add', 'sub', 'mul', 'div', 'max', 'min'] as const;

type TileType = Omit<Tile, 'name'>;

function typeText({ element, shape }: TileType): string {
  const scalar = element.startsWith('*') ? `!tt.ptr<${element.slice(1)}>` : element;
  return shape.length > 0 ? `tensor<${[...shape, scalar].join('x')}>` : scalar;
}

const NAME = /%\d+/g;
const names = (tiles: readonly Tile[]): string => tiles.map(({ name }) => name).join(', ');
const types = (tiles: readonly Tile[]): string => tiles.map(typeText).join(', ');

/** Writes one Triton kernel. Scalars and axes of length 1 broadcast, as in Triton's Python. */
export class KernelBuilder {
  private readonly parameters: Tile[] = [];
  private readonly lines: string[] = [];
  private count = 0;

  /** The kernel's next argument. */
  parameter(element: Element): Tile {
    const tile = this.fresh({ element, shape: [] });
    this.parameters.push(tile);
    return tile;
  }

  finish(name: string): string {
    const parameters = this.parameters.map(
      (tile) => `${tile.name}: ${typeText(tile)} {tt.divisibility = 16 : i32}`,
    );
    const header = `module {\ntt.func public @${name}(${parameters.join(', ')}) {`;
    return [header, ...this.lines, 'tt.return\n}\n}'].join('\n');
  }

  /** Runs the text of another kernel here, as its program `id`. */
  inline(ir: string, args: readonly Tile[], id: Tile): void {
    const [, header, ...lines] = ir.split('\n');
    const renamed = new Map(header.match(NAME)?.map((name, at) => [name, args[at].name]));
    const rename = (name: string): string =>
      renamed.get(name) ?? (renamed.set(name, this.fresh(id).name).get(name) as string);
    for (const line of lines.slice(0, lines.indexOf('tt.return'))) {
      if (line.includes('tt.get_program_id')) renamed.set(line.split(' ')[0], id.name);
      else this.lines.push(line.replace(NAME, rename));
    }
  }

  /** Runs `body` in the programs for which a scalar condition holds. */
  when(condition: Tile, body: () => void): void {
    this.lines.push(`scf.if ${condition.name} {`);
    body();
    this.lines.push('}');
  }

  programId(): Tile {
    return this.emit('tt.get_program_id x', { element: 'i32', shape: [] });
  }

  /** start, start + 1, …; `length` is a power of two. */
  range(start: Operand, length: number): Tile {
    const text = `tt.make_range {end = ${length} : i32, start = 0 : i32}`;
    return this.add(this.emit(text, { element: 'i32', shape: [length] }), start);
  }

  constant(value: number, element: Element, shape: readonly number[] = []): Tile {
    const bits = new Uint32Array(Float32Array.of(value).buffer)[0];
    // As bits, because MLIR has no literal for infinity or NaN.
    const hex = (element === 'bf16' ? bits >>> 16 : bits).toString(16).toUpperCase();
    const literal = element.startsWith('i') ? value : `0x${hex}`;
    const text = shape.length > 0 ? `dense<${literal}>` : literal;
    return this.emit(`arith.constant ${text}`, { element, shape });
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

  /** Runs `body` for start ≤ index < end, passing `state` on. Loads run `stages` − 1 turns ahead. */
  loop(
    { start, end, stages }: { start: Operand; end: Operand; stages: number },
    state: readonly Tile[],
    body: (index: Tile, state: Tile[]) => Tile[],
  ): Tile[] {
    const [from, to, step] = this.align(start, end, 1);
    const [index, ...carried] = [from, ...state].map((tile) => this.fresh(tile));
    const results = state.map((tile) => this.fresh(tile));
    const initial = carried.map((tile, at) => `${tile.name} = ${state[at].name}`).join(', ');
    this.lines.push(
      `${names(results)} = scf.for ${index.name} = ${from.name} to ${to.name} step ${step.name} iter_args(${initial}) -> (${types(state)}) : i32 {`,
    );
    const next = body(index, carried);
    this.lines.push(
      `scf.yield ${names(next)} : ${types(next)}`,
      `} {tt.num_stages = ${stages} : i32}`,
    );
    return results;
  }

  private fresh({ element, shape }: TileType): Tile {
    return { name: `%${this.count++}`, element, shape };
  }

  private emit(text: string, type: TileType, operandTypes = ''): Tile {
    const result = this.fresh(type);
    this.lines.push(`${result.name} = ${text} : ${operandTypes}${typeText(type)}`);
    return result;
  }

  private cast(name: string, x: Tile, element: Element): Tile {
    return this.emit(`arith.${name} ${x.name}`, { ...x, element }, `${typeText(x)} to `);
  }

  private recast(text: string, x: Tile, shape: readonly number[]): Tile {
    return this.emit(text, { element: x.element, shape }, `${typeText(x)} -> `);
  }

  private align(...operands: Operand[]): Tile[] {
    const element = operands.find((x) => typeof x !== 'number')?.element ?? 'i32';
    const tiles = operands.map((x) => (typeof x === 'number' ? this.constant(x, element) : x));
    const shape: number[] = [];
    for (const tile of tiles) {
      tile.shape.forEach((length, axis) => (shape[axis] = Math.max(shape[axis] ?? 1, length)));
    }
    return tiles.map((x) => {
      if (x.shape.join() === shape.join()) return x;
      return this.recast(`${x.shape.length > 0 ? 'tt.broadcast' : 'tt.splat'} ${x.name}`, x, shape);
    });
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
