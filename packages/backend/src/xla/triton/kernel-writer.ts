import type { TensorType } from '../../graph/index.js';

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

const POINTERS: Partial<Record<TensorType['dtype'], Element>> = {
  bfloat16: '*bf16',
  int32: '*i32',
  uint8: '*i8',
};

type TileType = Omit<Tile, 'name'>;

export function typeText({ element, shape }: TileType): string {
  const scalar = element.startsWith('*') ? `!tt.ptr<${element.slice(1)}>` : element;
  return shape.length > 0 ? `tensor<${[...shape, scalar].join('x')}>` : scalar;
}

const NAME = /%\d+/g;
export const names = (tiles: readonly Tile[]): string => tiles.map(({ name }) => name).join(', ');
export const types = (tiles: readonly Tile[]): string => tiles.map(typeText).join(', ');

/** The text of one Triton kernel: its arguments, its named values and its control flow. */
export class KernelWriter {
  private readonly parameters: Tile[] = [];
  protected readonly lines: string[] = [];
  private count = 0;

  /** The kernel's next argument. */
  parameter(element: Element): Tile {
    const tile = this.fresh({ element, shape: [] });
    this.parameters.push(tile);
    return tile;
  }

  /** The kernel's next argument, through which it reads or writes a tensor of this type. */
  tensorParameter({ dtype }: TensorType): Tile {
    return this.parameter(POINTERS[dtype] ?? '*f32');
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

  constant(value: number, element: Element, shape: readonly number[] = []): Tile {
    const bits = new Uint32Array(Float32Array.of(value).buffer)[0];
    // As bits, because MLIR has no literal for infinity or NaN.
    const hex = (element === 'bf16' ? bits >>> 16 : bits).toString(16).toUpperCase();
    const literal = element.startsWith('i') ? value : `0x${hex}`;
    const text = shape.length > 0 ? `dense<${literal}>` : literal;
    return this.emit(`arith.constant ${text}`, { element, shape });
  }

  protected fresh({ element, shape }: TileType): Tile {
    return { name: `%${this.count++}`, element, shape };
  }

  protected emit(text: string, type: TileType, operandTypes = ''): Tile {
    const result = this.fresh(type);
    this.lines.push(`${result.name} = ${text} : ${operandTypes}${typeText(type)}`);
    return result;
  }

  protected recast(text: string, x: Tile, shape: readonly number[]): Tile {
    return this.emit(text, { element: x.element, shape }, `${typeText(x)} -> `);
  }

  protected align(...operands: Operand[]): Tile[] {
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
}
