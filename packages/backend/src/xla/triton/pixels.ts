import { constant, convert, range, reduce, reshape, sizeOf } from '../../graph/index.js';
import type { AxisMap, Node, Pair, TensorType } from '../../graph/index.js';
import { launch } from '../extensions.js';
import { KernelBuilder } from './builder.js';
import type { Tile } from './kernel-writer.js';
import { computePlanes, knownValues, planeCount, type Frames } from './planes.js';

/** For each output of an enlargement: the first of the two neighbours that it mixes, and their weights. */
export interface Taps {
  readonly firsts: readonly number[];
  readonly weights: readonly (readonly number[])[];
}

/** Coarse maps and their enlargement. */
export interface Grid extends Frames {
  readonly coarse: Pair;
  readonly rows: Taps;
  readonly columns: Taps;
}

/** Per-pixel arithmetic between enlargements and sums. */
export interface PixelProgram {
  /** `resample` nodes, whose operands are planes on the coarse grid. */
  readonly enlarged: readonly Node[];
  /** What is computed from them, each after its operands. Other operands are read from memory. */
  readonly members: readonly Node[];
  /** The maps to sum over all pixels. */
  readonly summed: readonly Node[];
  /** The maps whose rows are to be reduced by the transpose of the enlargement. */
  readonly reduced: readonly Node[];
}

/** One column for each thread, whose registers hold all of a pixel's planes. */
const COLUMNS = 128;
/** Coarse rows for each program. It repeats the work of one more. */
const STRIP = 8;

/** The taps of a map whose outputs each mix two neighbours, in ascending order. */
export function tapsOf({ outputSize, weights }: AxisMap): Taps | undefined {
  const length = weights.length / outputSize;
  const rows = range(outputSize).map((at) => weights.subarray(at * length, (at + 1) * length));
  const firsts = rows.map((row) => row.findIndex(Boolean));
  const fits = firsts.every(
    (first, at) => first >= (firsts[at - 1] ?? 0) && rows[at].findLastIndex(Boolean) <= first + 1,
  );
  const tap = (step: number): number[] => rows.map((row, at) => row[firsts[at] + step] ?? 0);
  return fits ? { firsts, weights: [tap(0), tap(1)] } : undefined;
}

const table = (values: Int32Array | Float32Array): Node =>
  constant(values, {
    dtype: values instanceof Int32Array ? 'int32' : 'float32',
    shape: [values.length],
  });

/** Where the rows that start at each coarse row begin, then the first taps of the columns; and all weights. */
function tablesOf({ coarse, rows, columns }: Grid): Node[] {
  const bands = range(coarse[0] + 1).map(
    (row) => rows.firsts.filter((first) => first < row).length,
  );
  const weights = [...rows.weights, ...columns.weights].flat();
  return [table(Int32Array.from([...bands, ...columns.firsts])), table(Float32Array.from(weights))];
}

/** Writes the kernel. Each program walks down a strip of one image, a band of rows at a time. */
class PixelKernel {
  readonly k = new KernelBuilder();
  readonly operands: Node[];
  private readonly pointers = new Map<Node, Tile>();
  /** The operands that are the same for every pixel. */
  private readonly uniform = new Map<Node, Tile[]>();
  private readonly indices = this.k.parameter('*i32');
  private readonly weights = this.k.parameter('*f32');
  private readonly image: Tile;
  private readonly strip: Tile;
  private readonly column: Tile;
  private readonly isInside: Tile;

  constructor(
    private readonly grid: Grid,
    private readonly program: PixelProgram,
    [strips, tiles]: Pair,
  ) {
    const { k } = this;
    const { enlarged, members, summed, reduced } = program;
    const computed = new Set([...enlarged, ...members]);
    const read = new Set([...members.flatMap(({ inputs }) => inputs), ...summed, ...reduced]);
    this.operands = tablesOf(grid);
    for (const x of enlarged) this.addOperand(x, x.inputs[0]);
    for (const x of read) if (!computed.has(x)) this.addLeaf(x);

    const id = k.programId();
    this.image = k.div(id, strips * tiles);
    this.strip = k.mul(k.rem(k.div(id, tiles), strips), STRIP);
    const column = k.range(k.mul(k.rem(id, tiles), COLUMNS), COLUMNS);
    this.isInside = k.within(column, grid.size[1]);
    this.column = k.min(column, grid.size[1] - 1);
  }

  /** Its results are one sum for each program and summed map, then the reduced maps. */
  write(): string {
    const { k, grid, program } = this;
    const sumPointers = program.summed.map(() => k.parameter('*f32'));
    const outputs = program.reduced.flatMap((x) =>
      this.planesAt(x, k.parameter('*f32'), grid.coarse[0] * grid.size[1]),
    );
    const zeros = (like: readonly unknown[]): Tile[] =>
      like.map(() => k.constant(0, 'f32', [COLUMNS]));
    const start = outputs.length > 0 ? k.max(k.sub(this.strip, 1), 0) : this.strip;
    const end = k.min(k.add(this.strip, STRIP), grid.coarse[0]);
    const totals = k.loop(
      { start, end, stages: 1 },
      zeros([...sumPointers, ...outputs]),
      (band, state) => {
        const sums = state.splice(0, sumPointers.length);
        const next = this.addBand(band, [...sums, ...state, ...zeros(outputs)]);
        const isOwn = k.all(this.isInside, k.compare('le', this.strip, band));
        const finished = next.splice(sums.length, outputs.length);
        const at = k.add(k.mul(band, grid.size[1]), this.column);
        outputs.forEach(([pointer, plane], index) =>
          k.store(pointer, k.add(plane, at), finished[index], isOwn),
        );
        return next.map((tile, index) =>
          index < sums.length ? k.select(isOwn as Tile, tile, sums[index]) : tile,
        );
      },
    );
    sumPointers.forEach((pointer, at) => k.store(pointer, k.programId(), k.sum(totals[at], 0)));
    return k.finish('pixels');
  }

  /** Adds the rows between the coarse rows `band` and `band` + 1 to the sums, and to those two rows. */
  private addBand(band: Tile, state: Tile[]): Tile[] {
    const { k, grid, program } = this;
    const below = k.min(k.add(band, 1), grid.coarse[0] - 1);
    const ends = program.enlarged.map((x) => [band, below].map((row) => this.widenedRow(x, row)));
    const [start, end] = [band, k.add(band, 1)].map((at) => k.load(this.indices, at));
    return k.loop({ start, end, stages: 1 }, state, (row, earlier) => {
      const weights = [0, grid.size[0]].map((at) => k.load(this.weights, k.add(row, at)));
      const values = new Map(this.uniform);
      program.enlarged.forEach((x, at) => values.set(x, this.mix(ends[at], weights)));
      const planesOf = (x: Node): Tile[] =>
        values.get(x) ?? (values.set(x, this.loadRow(x, row)).get(x) as Tile[]);
      for (const x of program.members) {
        values.set(x, computePlanes(k, x, x.inputs.map(planesOf), planeCount(x, grid)));
      }
      const terms = [
        ...program.summed.map((x) => planesOf(x).reduce((a, b) => k.add(a, b))),
        ...weights.flatMap((weight) =>
          program.reduced.flatMap(planesOf).map((plane) => k.mul(plane, weight)),
        ),
      ];
      return terms.map((term, at) => k.add(earlier[at], term));
    });
  }

  /** The planes of one coarse row, at this program's columns. */
  private widenedRow(x: Node, row: Tile): Tile[] {
    const { k, grid, column } = this;
    const [height, width] = grid.size;
    const first = k.load(this.indices, k.add(column, grid.coarse[0] + 1));
    const planes = this.planesAt(x, this.pointers.get(x) as Tile, sizeOf(grid.coarse));
    const sides = [first, k.min(k.add(first, 1), grid.coarse[1] - 1)].map((side) => {
      const at = k.add(k.mul(row, grid.coarse[1]), side);
      return planes.map(([pointer, plane]) => k.load(pointer, k.add(plane, at)));
    });
    return this.mix(
      sides,
      [0, width].map((at) => k.load(this.weights, k.add(column, 2 * height + at))),
    );
  }

  private mix([first, second]: Tile[][], weights: Tile[]): Tile[] {
    const { k } = this;
    return first.map((plane, at) => k.add(k.mul(plane, weights[0]), k.mul(second[at], weights[1])));
  }

  private loadRow(x: Node, row: Tile): Tile[] {
    const { k, grid } = this;
    const at = k.add(k.mul(row, grid.size[1]), this.column);
    const planes = this.planesAt(x, this.pointers.get(x) as Tile, sizeOf(grid.size));
    return planes.map(([pointer, plane]) => this.load(x, pointer, k.add(plane, at)));
  }

  /** Where each plane of this program's image starts, in planes of `area` values. */
  private planesAt(x: Node, pointer: Tile, area: number): [Tile, Tile][] {
    const count = planeCount(x, this.grid);
    const first = this.k.mul(this.image, count * area);
    return range(count).map((plane) => [pointer, this.k.add(first, plane * area)]);
  }

  private load(x: Node, pointer: Tile, at: Tile | number): Tile {
    const value = this.k.load(pointer, at);
    if (value.element !== 'i8') return value;
    return x.dtype === 'bool' ? this.k.isPositive(this.k.toInt32(value)) : this.k.toInt32(value);
  }

  private addOperand(x: Node, stored: Node): Tile {
    const pointer = this.k.tensorParameter(stored);
    this.operands.push(stored);
    this.pointers.set(x, pointer);
    return pointer;
  }

  private addLeaf(x: Node): void {
    const isMap = Number.isInteger(planeCount(x, this.grid));
    const known = isMap || x.dtype === 'bool' ? undefined : knownValues(x);
    if (known) {
      const element = x.dtype === 'float32' ? 'f32' : 'i32';
      this.uniform.set(
        x,
        known.map((value) => this.k.constant(value, element)),
      );
      return;
    }
    const pointer = this.addOperand(x, x.dtype === 'bool' ? convert(x, 'uint8') : x);
    if (!isMap)
      this.uniform.set(
        x,
        range(sizeOf(x.shape)).map((at) => this.load(x, pointer, at)),
      );
  }
}

/**
 * Runs a program without ever storing a map of full size, and with no atomics. Gives a scalar for
 * each summed map, and planes of [coarse rows, full width, 1] for each reduced one.
 */
export function fusedPixels(grid: Grid, program: PixelProgram): { sums: Node[]; reduced: Node[] } {
  const { count, coarse, size } = grid;
  const parts: Pair = [Math.ceil(coarse[0] / STRIP), Math.ceil(size[1] / COLUMNS)];
  const programs = count * sizeOf(parts);
  const writer = new PixelKernel(grid, program, parts);
  const results = [
    ...program.summed.map(() => [programs]),
    ...program.reduced.map((x) => [count * planeCount(x, grid), coarse[0], size[1], 1]),
  ].map((shape): TensorType => ({ dtype: 'float32', shape }));
  const kernel = { name: 'pixels', ir: writer.write(), programs, warps: 4, stages: 1 };
  const nodes = launch({ kernel, results, aliases: [] }, writer.operands);
  const sums = nodes.splice(0, program.summed.length);
  return { sums: sums.map((partial) => reshape(reduce('sum', partial, [0]), [])), reduced: nodes };
}
