import { convert, sizeOf, uniformValue, type Node } from '../../graph/index.js';
import { launch } from '../extensions.js';
import { ARITHMETIC, KernelBuilder } from './builder.js';
import { sizesOperand } from './geometry.js';
import type { Tile } from './kernel-writer.js';

/**
 * Float32 values, flattened and laid along one line so that each element depends only on elements
 * at the same position. A slice or a concatenation then moves nothing.
 */
export interface Cluster {
  /** Where each member starts on the line. Members come after their operands. */
  readonly starts: ReadonlyMap<Node, number>;
  /** The members that are needed outside. */
  readonly roots: readonly Node[];
  /** For a root that replaces a donated input, that input. */
  readonly replaces: ReadonlyMap<Node, Node>;
}

/** The name of these kernels. Spare programs do nothing, so they can run on a larger grid. */
export const VECTORS = 'vectors';

/** What a kernel reads for the operand `x`: it widens bfloat16 itself. */
export function storedForm(x: Node): Node {
  return x.op === 'convert' && x.inputs[0].dtype === 'bfloat16' ? x.inputs[0] : x;
}

/** Whether the kernel can compute `x`. The only sums it takes are those over the first axis. */
export function isExpressible(x: Node): boolean {
  const size = sizeOf(x.shape);
  if (size === 1 || size >= 2 ** 24) return false;
  if (x.dtype !== 'float32')
    return (
      x.dtype === 'bfloat16' &&
      x.op === 'convert' &&
      x.inputs[0].op === 'input' &&
      x.inputs[0].dtype === 'float32'
    );
  const fits = x.inputs.every(({ shape }) => [1, size].includes(sizeOf(shape)));
  switch (x.op) {
    case 'select':
      return fits && sizeOf(x.inputs[0].shape) === 1;
    case 'unary':
      return x.fn === 'neg' || x.fn === 'sqrt';
    case 'binary':
      // x to the power of 1.5 is how tfjs differentiates rsqrt.
      if (x.fn === 'pow') return uniformValue(x.inputs[1]) === 1.5;
      return fits && ARITHMETIC.some((fn) => fn === x.fn);
    case 'slice':
      return x.shape.length === 1 && x.steps[0] === 1;
    case 'concat':
      return x.shape.length === 1 && x.inputs.every(({ shape }) => shape[0] > 1);
    case 'reduce':
      return x.fn === 'sum' && x.axes.join() === '0' && sizeOf(x.inputs[0].shape) < 2 ** 30;
    default:
      return x.op === 'reshape';
  }
}

/** Where each operand of `x` starts on the line, if `x` starts at `start`. */
export function operandStarts(x: Node, start: number): number[] {
  if (x.op === 'slice') return [start - x.start[0]];
  if (x.op !== 'concat') return x.inputs.map(() => start);
  return x.inputs.map(({ shape }) => (start += shape[0]) - shape[0]);
}

/** Narrow tiles for short vectors, whose sums are long and whose programs would be too few. */
function tilingOf(extent: number, height: number): { rows: number; columns: number } {
  if (height === 0) return { rows: 1, columns: 1024 };
  return extent > 4096 ? { rows: 16, columns: 128 } : { rows: height > 64 ? 256 : 64, columns: 16 };
}

/** Computes a cluster as one kernel, and returns a node for each root. */
export function fusedElementwise({ starts, roots, replaces }: Cluster): Node[] {
  const members = [...starts.keys()];
  const startOf = (x: Node): number => starts.get(x) ?? 0;
  const origin = Math.min(...roots.map(startOf));
  const extent = Math.max(...roots.map((x) => startOf(x) + sizeOf(x.shape))) - origin;
  const sums = members.filter(({ op }) => op === 'reduce');
  const height = Math.max(0, ...sums.map(({ inputs }) => inputs[0].shape[0]));
  const { rows, columns } = tilingOf(extent, height);
  const leaves = [...new Set(members.flatMap(({ inputs }) => inputs))].filter(
    (x) => !starts.has(x) && (sizeOf(x.shape) > 1 || uniformValue(x) === undefined),
  );

  const k = new KernelBuilder();
  const sizesPointer = k.parameter('*i32');
  const stored = leaves.map((x) => storedForm(convert(x, 'float32')));
  const parameters = [...stored, ...roots].map((x) => k.tensorParameter(x));
  const pointers = new Map([...leaves, ...roots].map((x, at) => [x, parameters[at]]));
  const load = (...args: Parameters<KernelBuilder['load']>): Tile => k.toFloat32(k.load(...args));
  const pointerTo = (x: Node): Tile => pointers.get(x) as Tile;
  const sizes = new Map<number, Tile>();
  /** Multiples of 4 are passed as such, which lets Triton load four values at once. */
  function size(value: number): Tile {
    const unit = value % 4 === 0 ? 4 : 1;
    const tile = sizes.get(value) ?? k.mul(k.load(sizesPointer, sizes.size), unit);
    sizes.set(value, tile);
    return tile;
  }
  const position = k.range(k.mul(k.programId(), columns), columns);
  function span(start: number, length: number): { at: Tile; mask: Tile } {
    const at = start === origin ? position : k.sub(position, size(start - origin));
    return { at, mask: k.within(at, size(length)) };
  }

  const values = new Map<Node, Tile>();
  const loads = new Map<string, Tile>();
  function operand(x: Node, start: number): Tile {
    const known = values.get(x);
    if (known) return known;
    if (!pointers.has(x)) return k.constant(uniformValue(x) ?? 0, 'f32', [columns]);
    if (sizeOf(x.shape) === 1) return load(pointerTo(x), 0);
    const key = `${leaves.indexOf(x)} ${start}`;
    if (!loads.has(key)) {
      const { at, mask } = span(start, sizeOf(x.shape));
      loads.set(key, load(pointerTo(x), at, mask));
    }
    return loads.get(key) as Tile;
  }

  function addUp(): void {
    const turns = { start: 0, end: k.div(k.add(size(height), rows - 1), rows), stages: 1 };
    const zeros = sums.map(() => k.constant(0, 'f32', [rows, columns]));
    const terms = sums.map(({ inputs: [term], shape }, at) => ({
      ...span(startOf(sums[at]), sizeOf(shape)),
      pointer: pointerTo(term),
      count: size(term.shape[0]),
      width: size(sizeOf(shape)),
    }));
    const totals = k.loop(turns, zeros, (turn, earlier) => {
      const row = k.column(k.range(k.mul(turn, rows), rows));
      return terms.map(({ at, mask, pointer, count, width }, index) => {
        const isInside = k.all(k.within(row, count), k.row(mask));
        return k.add(earlier[index], load(pointer, k.add(k.mul(row, width), k.row(at)), isInside));
      });
    });
    sums.forEach((x, at) => values.set(x, k.sum(totals[at], 0)));
  }

  function compute(x: Node): Tile {
    const places = operandStarts(x, startOf(x));
    const operands = x.inputs.map((input, at) => operand(input, places[at]));
    const [a, b] = operands;
    if (x.op === 'convert') return k.toBfloat16(a);
    if (x.op === 'select') return k.select(k.isPositive(a), b, operands[2]);
    if (x.op === 'unary') return x.fn === 'neg' ? k.mul(a, -1) : k.sqrt(a);
    if (x.op === 'binary') {
      const fn = ARITHMETIC.find((name) => name === x.fn);
      return fn ? k[fn](a, b) : k.mul(a, k.sqrt(a));
    }
    return operands.reduce((rest, part, at) =>
      k.select(span(places[at], x.inputs[at].shape[0]).mask, part, rest),
    );
  }

  // Loading all else before the sums hides its latency behind theirs.
  const others = members.filter(({ op }) => op !== 'reduce');
  for (const x of others) {
    const places = operandStarts(x, startOf(x));
    x.inputs.forEach((input, at) => leaves.includes(input) && operand(input, places[at]));
  }
  if (sums.length > 0) addUp();
  for (const x of others) values.set(x, compute(x));
  // Several threads may hold one element, and all must have read it before it is overwritten.
  k.barrier();
  for (const x of roots) {
    const { at, mask } = span(startOf(x), sizeOf(x.shape));
    k.store(pointerTo(x), at, operand(x, 0), mask);
  }

  const aliases = roots.flatMap((x, result) => {
    const index = leaves.findIndex((leaf) => leaf === replaces.get(x));
    const places = [...loads.keys()].filter((key) => key.startsWith(`${index} `));
    return places.join() === `${index} ${startOf(x)}` ? [[result, 1 + index] as const] : [];
  });
  const programs = Math.ceil(extent / columns);
  const kernel = { name: VECTORS, ir: k.finish(VECTORS), programs, warps: 4, stages: 1 };
  const packed = [...sizes.keys()].map((value) => (value % 4 === 0 ? value / 4 : value));
  return launch({ kernel, results: roots, aliases }, [sizesOperand(...packed), ...stored]);
}
