// Arithmetic on N×K×H×W maps, with a tile of pixels for each of the K planes.
import { COMBINERS, range, sameShape, sizeOf, uniformValue } from '../../graph/index.js';
import type { Node, Pair, Shape } from '../../graph/index.js';
import { ARITHMETIC, type KernelBuilder } from './builder.js';
import type { Tile } from './kernel-writer.js';

/** N, H and W. */
export interface Frames {
  readonly count: number;
  readonly size: Pair;
}

const UNARY = ['neg', 'abs', 'exp', 'log', 'sqrt', 'sigmoid', 'not'];
const RELATIONS = { equal: 'eq', less: 'lt', lessEqual: 'le' } as const;

/** K, for a tensor with K values for each pixel. It is a fraction for any other. */
export function planeCount({ shape }: Node, { count, size }: Frames): number {
  return sizeOf(shape) / (count * sizeOf(size));
}

function isStack(x: Node, frames: Frames): boolean {
  return sameShape(x.shape, [frames.count, planeCount(x, frames), ...frames.size]);
}

const withRank4 = (shape: Shape): Shape => [1, 1, 1, 1, ...shape].slice(-4);

/** Whether an operand of `x` has a value for each of its elements, its pixels or its planes, or just one. */
function spreadsOver(x: Node, { shape }: Node, frames: Frames): boolean {
  if ([1, sizeOf(x.shape)].includes(sizeOf(shape))) return true;
  if (!isStack(x, frames)) return false;
  // Operands are told apart by their size, so one with a value for each plane has to be smaller than a plane.
  const isPerPlane =
    sameShape(withRank4(shape), [1, x.shape[1], 1, 1]) && x.shape[1] < sizeOf(frames.size);
  return isPerPlane || sameShape(withRank4(shape), x.shape.with(1, 1));
}

/** Whether each pixel of `x` follows from that pixel of its operands, in a way that a kernel can compute. */
export function isPerPixel(x: Node, frames: Frames): boolean {
  const [first] = x.inputs;
  const isOf = (...dtypes: Node['dtype'][]): boolean => dtypes.includes(first.dtype);
  if (!first || !Number.isInteger(planeCount(x, frames))) return false;
  if ([x, ...x.inputs].some(({ dtype }) => dtype === 'uint32' || dtype === 'bfloat16'))
    return false;
  const spreads = (): boolean => x.inputs.every((operand) => spreadsOver(x, operand, frames));
  const isNumeric = isOf('float32', 'int32');
  switch (x.op) {
    case 'reshape':
      return true;
    case 'broadcast':
    case 'select':
      return spreads();
    case 'convert':
      return x.dtype !== 'uint8' && !isOf('float32');
    case 'unary':
      return UNARY.includes(x.fn) && isOf('float32', 'bool');
    case 'binary':
      return (
        spreads() &&
        (isOf('bool')
          ? ['and', 'or'].includes(x.fn)
          : isOf('float32') && ARITHMETIC.some((fn) => fn === x.fn))
      );
    case 'compare':
      return spreads() && isNumeric;
    case 'reduce':
      return isStack(first, frames) && sameShape(x.axes, [1]) && isNumeric;
    case 'argReduce':
      return isStack(first, frames) && x.axis === 1 && isNumeric;
    case 'concat':
      return isStack(x, frames) && x.axis === 1;
    case 'slice':
      return isStack(x, frames) && isStack(first, frames) && x.steps[1] === 1;
    default:
      return false;
  }
}

/** The numbers in a small tensor, where the graph itself shows them. */
export function knownValues(x: Node): number[] | undefined {
  const uniform = uniformValue(x);
  if (uniform !== undefined) return [uniform];
  if (x.op === 'constant') return Array.from(x.values);
  if (x.op === 'iota') return range(x.shape[0]);
  return x.op === 'reshape' ? knownValues(x.inputs[0]) : undefined;
}

function unaryOf(k: KernelBuilder, fn: string, x: Tile): Tile {
  if (fn === 'not') return k.compare('eq', k.toInt32(x), 0);
  if (fn === 'neg') return k.mul(x, -1);
  if (fn === 'sqrt') return k.sqrt(x);
  if (fn === 'sigmoid') return k.div(1, k.add(k.math('exp', k.mul(x, -1)), 1));
  return k.math(fn === 'abs' ? 'absf' : (fn as 'exp' | 'log'), x);
}

function converted(k: KernelBuilder, x: Tile, { dtype }: Node): Tile {
  const whole = k.toInt32(x);
  if (dtype === 'bool') return unaryOf(k, 'not', k.compare('eq', whole, 0));
  return dtype === 'float32' ? k.toFloat32(whole) : whole;
}

/** Of equal values the first wins, and NaN never does. */
function argExtreme(k: KernelBuilder, fn: 'max' | 'min', planes: readonly Tile[]): Tile {
  let best = k.constant(fn === 'max' ? -Infinity : Infinity, 'f32');
  let index = k.constant(0, 'i32');
  planes.forEach((plane, at) => {
    const value = k.toFloat32(plane);
    const wins = fn === 'max' ? k.compare('lt', best, value) : k.compare('lt', value, best);
    index = k.select(wins, k.constant(at, 'i32'), index);
    best = k.select(wins, value, best);
  });
  return index;
}

/** The `count` planes of a node that {@link isPerPixel}, from those of its operands. Bytes are held as int32. */
export function computePlanes(
  k: KernelBuilder,
  x: Node,
  operands: Tile[][],
  count: number,
): Tile[] {
  const [planes] = operands;
  const each = (compute: (...tiles: Tile[]) => Tile): Tile[] =>
    range(count).map((at) => compute(...operands.map((all) => all[at] ?? all[0])));
  switch (x.op) {
    case 'select':
      return each((condition, a, b) => k.select(condition, a, b));
    case 'convert':
      return each((a) => converted(k, a, x));
    case 'unary':
      return each((a) => unaryOf(k, x.fn, a));
    case 'binary': {
      const fn = ARITHMETIC.find((name) => name === x.fn);
      return each((a, b) => (fn ? k[fn](a, b) : k.logic(x.fn as 'and' | 'or', a, b)));
    }
    case 'compare':
      return each((a, b) => k.compare(RELATIONS[x.fn], a, b));
    case 'reduce':
      return [planes.reduce((a, b) => k[COMBINERS[x.fn]](a, b))];
    case 'argReduce':
      return [argExtreme(k, x.fn, planes)];
    case 'concat':
      return operands.flat();
    case 'slice':
      return planes.slice(x.start[1], x.start[1] + count);
    default:
      return each((a) => a);
  }
}
