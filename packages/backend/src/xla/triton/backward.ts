import { convert, reduce, type Node, type TensorType } from '../../graph/index.js';
import { launch } from '../extensions.js';
import { KernelBuilder } from './builder.js';
import type { Activation } from './forward.js';
import {
  bounded,
  CHANNEL_STEP,
  loadChannels,
  neighbour,
  sizesOperand,
  tapCount,
  type Geometry,
} from './geometry.js';
import type { Operand, Tile } from './kernel-writer.js';
import type { BackwardTiling } from './tiling.js';

/**
 * The kernel stores this multiple of dx. Batch norm later adds a correction that is often below
 * bfloat16's spacing, so a sum with a value on that grid would always round the correction away.
 * Dividing by an irrational number takes the value off the grid, and the rounding is unbiased.
 */
export const GRADIENT_FACTOR = Math.fround((Math.sqrt(5) - 1) / 2);

/** Maps and the filter are bfloat16. */
export interface BackwardCall {
  readonly geometry: Geometry;
  readonly x: Node;
  readonly filter: Node;
  readonly before: Activation;
  readonly dy: Node;
  /** A wider buffer to whose first channels `dx` is added in place. */
  readonly onto?: Node;
}

export interface BackwardResults {
  /** GRADIENT_FACTOR · dx, or the buffer with that added. */
  readonly dx: Node;
  readonly dfilter: Node;
  readonly dscale: Node;
  readonly dshift: Node;
}

/** Tiles have sides that are powers of two, so 288 columns become 256 and 32. */
function pieces(total: number, start = 0): { start: number; length: number }[] {
  const length = 2 ** Math.floor(Math.log2(total));
  return total === 0 ? [] : [{ start, length }, ...pieces(total - length, start + length)];
}

/**
 * Each program owns a tile of input channels and a share of the pixels. It sees `dy` as a matrix
 * with a column for each tap and filter, which serves both gradients of the convolution.
 * Its tiles are channels × pixels: the activation is then an operand straight from registers, and
 * the sums over pixels stay within a warp.
 */
function write({ geometry, x: input, onto }: BackwardCall, tiling: BackwardTiling): string {
  const { pixels, filters } = geometry;
  const stride = input.shape[3];
  const k = new KernelBuilder();
  const [x, filter, dy] = [k.parameter('*bf16'), k.parameter('*bf16'), k.parameter('*bf16')];
  const [sizes, ...affine] = [k.parameter('*i32'), k.parameter('*f32'), k.parameter('*f32')];
  const previous = onto && k.parameter('*bf16');
  const [dx, dfilter] = [k.parameter('*bf16'), k.parameter('*bf16')];
  const sums = affine.map(() => k.parameter('*f32'));

  const channels: Operand = stride === geometry.channels ? stride : loadChannels(k, sizes, 0);
  const [shares, tilesPerShare] = [k.load(sizes, 1), k.load(sizes, 2)];
  const channelTiles = k.div(k.add(channels, tiling.channels - 1), tiling.channels);
  const share = k.div(k.programId(), channelTiles);
  const c = k.range(k.mul(k.rem(k.programId(), channelTiles), tiling.channels), tiling.channels);
  const isChannel = bounded(k, c, channels, tiling.channels);
  const [scale, shift] = affine.map((vector) => k.column(k.load(vector, c, isChannel)));
  const storedScale = k.mul(scale, GRADIENT_FACTOR);
  const columns = pieces(tapCount(geometry) * filters).map(({ start, length }) => {
    const column = k.row(k.range(start, length));
    const [tap, n] = [k.div(column, filters), k.rem(column, filters)];
    const at = k.add(k.mul(k.add(k.mul(tap, channels), k.column(c)), filters), n);
    return { length, tap, n, at, weights: k.load(filter, at, isChannel && k.column(isChannel)) };
  });

  const start = k.mul(share, tilesPerShare);
  const end = k.min(k.add(start, tilesPerShare), Math.ceil(pixels / tiling.pixels));
  const state = [
    ...affine.map(() => k.constant(0, 'f32', [tiling.channels])),
    ...columns.map(({ length }) => k.constant(0, 'f32', [tiling.channels, length])),
  ];
  const turns = { start, end, stages: tiling.stages };
  const [dscale, dshift, ...dweights] = k.loop(
    turns,
    state,
    (turn, [dscale, dshift, ...dweights]) => {
      const pixel = k.range(k.mul(turn, tiling.pixels), tiling.pixels);
      const isPixel = bounded(k, pixel, pixels, tiling.pixels);
      const slopes = columns.map(({ tap, n }) => {
        const reader = neighbour(k, geometry, { pixel: k.column(pixel), tap, direction: -1 });
        const isSeen = k.all(reader.isInside, isPixel && k.column(isPixel));
        return k.load(dy, k.add(k.mul(reader.pixel, filters), n), isSeen);
      });
      const isOwn = k.all(isChannel && k.row(isChannel), isPixel && k.column(isPixel));
      const at = (width: number): Tile => k.add(k.mul(k.column(pixel), width), k.row(c));
      const inputs = k.toFloat32(k.transpose(k.load(x, at(stride), isOwn)));
      const dxAt = at(onto?.shape[3] ?? geometry.channels);
      const earlier = previous && k.toFloat32(k.transpose(k.load(previous, dxAt, isOwn)));

      const dactivated = columns.reduce(
        (total, { weights }, piece) => k.dot(weights, k.transpose(slopes[piece]), total),
        k.constant(0, 'f32', [tiling.channels, tiling.pixels]),
      );
      const shifted = k.add(k.mul(inputs, scale), shift);
      const passed = k.zeroUnless(k.isPositive(shifted), dactivated);
      const own = k.mul(passed, storedScale);
      k.store(dx, dxAt, k.transpose(k.toBfloat16(earlier ? k.add(earlier, own) : own)), isOwn);
      const activated = k.toBfloat16(k.max(shifted, 0));
      return [
        k.add(dscale, k.sum(k.mul(passed, inputs), 1)),
        k.add(dshift, k.sum(passed, 1)),
        ...slopes.map((slope, piece) => k.dot(activated, slope, dweights[piece])),
      ];
    },
  );

  const isWritten = k.all(k.within(share, shares), isChannel);
  const sumsAt = k.add(k.mul(share, channels), c);
  k.store(sums[0], sumsAt, dscale, isWritten);
  k.store(sums[1], sumsAt, dshift, isWritten);
  const shareStart = k.mul(k.mul(share, channels), tapCount(geometry) * filters);
  const isRowWritten = k.all(k.within(share, shares), isChannel && k.column(isChannel));
  columns.forEach(({ at }, piece) =>
    k.store(dfilter, k.add(at, shareStart), k.toBfloat16(dweights[piece]), isRowWritten),
  );
  return k.finish('conv_backward');
}

/**
 * All four gradients of conv(relu(x · scale + shift), filter), in one pass over `x`. Programs
 * leave partial sums and use no atomics, so the result is the same on every run. Those of the
 * filter are bfloat16, since on small maps they are more bytes than the maps themselves.
 */
export function fusedBackward(call: BackwardCall, tiling: BackwardTiling): BackwardResults {
  const { geometry, x, filter, before, dy, onto } = call;
  const { pixels, channels } = geometry;
  const channelTiles = Math.ceil(channels / tiling.channels);
  const programs = Math.max(tiling.programs, channelTiles);
  const pixelTiles = Math.ceil(pixels / tiling.pixels);
  const tilesPerShare = Math.max(
    Math.ceil(pixelTiles / Math.floor(programs / channelTiles)),
    tiling.leastTurns,
  );
  const shares = Math.ceil(pixelTiles / tilesPerShare);
  const sizes = sizesOperand(channels / CHANNEL_STEP, shares, tilesPerShare);
  const operands = [x, filter, dy, sizes, ...before, ...(onto ? [onto] : [])];
  const results: TensorType[] = [
    onto ?? { dtype: 'bfloat16', shape: x.shape.with(3, channels) },
    { dtype: 'bfloat16', shape: [shares, ...filter.shape] },
    ...before.map(({ dtype }) => ({ dtype, shape: [shares, channels] })),
  ];
  const { warps, stages } = tiling;
  const kernel = { name: 'conv_backward', ir: write(call, tiling), programs, warps, stages };
  const aliases = onto ? [[0, operands.length - 1] as const] : [];
  const [dx, ...partials] = launch({ kernel, results, aliases }, operands);
  const [dfilter, dscale, dshift] = partials.map((partial) =>
    reduce('sum', convert(partial, 'float32'), [0]),
  );
  return { dx, dfilter, dscale, dshift };
}
