import { reduce, type Node, type TensorType } from '../../graph/index.js';
import { launch } from '../extensions.js';
import { KernelBuilder } from './builder.js';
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
import type { ForwardTiling } from './tiling.js';

/** relu(x · scale + shift), with float32 vectors. */
export type Activation = readonly [scale: Node, shift: Node];

/** Maps and the filter are bfloat16. */
export interface ForwardCall {
  readonly geometry: Geometry;
  readonly x: Node;
  readonly filter: Node;
  /** Only for a 1×1 filter. */
  readonly before?: Activation;
  readonly after?: Activation;
  /** A wider buffer that takes the result from channel `start` on, in place. */
  readonly into?: { readonly buffer: Node; readonly start: number };
  readonly wantsResult: boolean;
  readonly wantsSums: boolean;
}

export interface ForwardResults {
  readonly y?: Node;
  readonly buffer?: Node;
  /** Σ y and Σ y² of each channel. */
  readonly sums?: readonly Node[];
}

function activate(k: KernelBuilder, x: Tile, [scale, shift]: Tile[]): Tile {
  return k.max(k.add(k.mul(x, k.row(scale)), k.row(shift)), 0);
}

/** Each program makes a tile of pixels × filters, stepping through taps and input channels. */
function write(call: ForwardCall, tiling: ForwardTiling): string {
  const { geometry, into } = call;
  const { pixels, filters } = geometry;
  const stride = call.x.shape[3];
  const k = new KernelBuilder();
  const [x, filter, sizes] = [k.parameter('*bf16'), k.parameter('*bf16'), k.parameter('*i32')];
  const before = call.before?.map(() => k.parameter('*f32'));
  const after = call.after?.map(() => k.parameter('*f32'));
  if (into) k.parameter('*bf16');
  const buffer = into && k.parameter('*bf16');
  const y = call.wantsResult && k.parameter('*bf16');
  const sums = call.wantsSums && [k.parameter('*f32'), k.parameter('*f32')];

  const channels: Operand = stride === geometry.channels ? stride : loadChannels(k, sizes, 0);
  const filterTiles = filters / tiling.filters;
  const pixelTile = k.div(k.programId(), filterTiles);
  const pixel = k.column(k.range(k.mul(pixelTile, tiling.pixels), tiling.pixels));
  const n = k.range(k.mul(k.rem(k.programId(), filterTiles), tiling.filters), tiling.filters);
  const isPixel = bounded(k, pixel, pixels, tiling.pixels);

  const steps = k.div(k.add(channels, tiling.channels - 1), tiling.channels);
  const turns = { start: 0, end: k.mul(steps, tapCount(geometry)), stages: tiling.stages };
  const zeros = k.constant(0, 'f32', [tiling.pixels, tiling.filters]);
  const [product] = k.loop(turns, [zeros], (turn, [total]) => {
    const isPointwise = tapCount(geometry) === 1;
    const tap = isPointwise ? k.constant(0, 'i32') : k.div(turn, steps);
    const step = isPointwise ? turn : k.rem(turn, steps);
    const c = k.range(k.mul(step, tiling.channels), tiling.channels);
    const isChannel = bounded(k, c, channels, tiling.channels);
    const affine = before?.map((vector) => k.load(vector, c, isChannel));
    const source = neighbour(k, geometry, { pixel, tap, direction: 1 });
    const isSeen = k.all(source.isInside, isPixel);
    const at = k.add(k.mul(source.pixel, stride), k.row(c));
    let inputs = k.load(x, at, k.all(isSeen, isChannel && k.row(isChannel)));
    // Pixels past the end have to stay zero, for the sums.
    if (affine) {
      inputs = k.zeroUnless(isSeen, k.toBfloat16(activate(k, k.toFloat32(inputs), affine)));
    }
    const filterRow = k.column(k.add(k.mul(tap, channels), c));
    const weightsAt = k.add(k.mul(filterRow, filters), k.row(n));
    return [k.dot(inputs, k.load(filter, weightsAt, isChannel && k.column(isChannel)), total)];
  });

  const affine = after?.map((vector) => k.load(vector, n));
  const result = affine ? activate(k, product, affine) : product;
  const rounded = k.toBfloat16(result);
  if (y) k.store(y, k.add(k.mul(pixel, filters), k.row(n)), rounded, isPixel);
  if (buffer) {
    const columns = k.row(k.add(n, loadChannels(k, sizes, 1)));
    k.store(buffer, k.add(k.mul(pixel, into.buffer.shape[3]), columns), rounded, isPixel);
  }
  if (sums) {
    const values = k.toFloat32(rounded);
    const at = k.add(k.mul(pixelTile, filters), n);
    k.store(sums[0], at, k.sum(values, 0));
    k.store(sums[1], at, k.sum(k.mul(values, values), 0));
  }
  return k.finish('conv_forward');
}

/** after?(conv(before?(x), filter)) as one kernel, which never writes the activated input. */
export function fusedForward(call: ForwardCall, tiling: ForwardTiling): ForwardResults {
  const { geometry, x, filter, before = [], after = [], into, wantsResult, wantsSums } = call;
  const pixelTiles = Math.ceil(geometry.pixels / tiling.pixels);
  const sizes = sizesOperand(geometry.channels / CHANNEL_STEP, (into?.start ?? 0) / CHANNEL_STEP);
  const operands = [x, filter, sizes, ...before, ...after, ...(into ? [into.buffer] : [])];
  const results: TensorType[] = into ? [into.buffer] : [];
  if (wantsResult) results.push({ dtype: 'bfloat16', shape: x.shape.with(3, geometry.filters) });
  const partials = { dtype: 'float32', shape: [pixelTiles, geometry.filters] } as const;
  if (wantsSums) results.push(partials, partials);
  const kernel = {
    name: 'conv_forward',
    ir: write(call, tiling),
    programs: (pixelTiles * geometry.filters) / tiling.filters,
    warps: tiling.warps,
    stages: tiling.stages,
  };
  const aliases = into ? [[0, operands.length - 1] as const] : [];
  const nodes = launch({ kernel, results, aliases }, operands);
  return {
    buffer: into && nodes.shift(),
    y: wantsResult ? nodes.shift() : undefined,
    sums: wantsSums ? nodes.map((partial) => reduce('sum', partial, [0])) : undefined,
  };
}
