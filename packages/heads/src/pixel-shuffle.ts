import * as tf from '@tensorflow/tfjs-core';
import type * as tfl from '@tensorflow/tfjs-layers';
import { Conv, MapLayer, ResizeLike, type LayerArgs } from '@oodseg/ops';
import { connect, normReluConv, sumOf, withDropout, type PartOptions } from './blocks.js';

/** Arguments of {@link PixelShuffle}. */
export interface PixelShuffleArgs extends LayerArgs {
  readonly factor: number;
}

/** N×H×W×(r²·C) to N×rH×rW×C: the channels of a cell become its r×r pixels, row by row. */
export class PixelShuffle extends MapLayer {
  static readonly className = 'OodsegPixelShuffle';
  private readonly factor: number;

  constructor(args: PixelShuffleArgs) {
    super(args);
    this.factor = args.factor;
  }

  override computeOutputShape(shape: tfl.Shape): tfl.Shape {
    const [batch, height, width] = shape;
    const { factor } = this;
    const channels = this.inputChannels(shape) / factor ** 2;
    return [batch, height && height * factor, width && width * factor, channels];
  }

  // tf.depthToSpace has no gradient.
  protected transform(x: tf.Tensor4D): tf.Tensor4D {
    const [batch, height, width, depth] = x.shape;
    const rows = tf.reshape(x, [batch * height, width, this.factor, depth / this.factor]);
    return tf.reshape(tf.transpose(rows, [0, 2, 1, 3]), this.computeOutputShape(x.shape) as never);
  }

  override getConfig(): tf.serialization.ConfigDict {
    return { ...super.getConfig(), factor: this.factor };
  }
}
tf.serialization.registerClass(PixelShuffle);

/** Options of {@link pixelShuffleDecoder}. */
export interface PixelShuffleOptions extends PartOptions {
  /** The channels on the coarse grid. The result has a quarter of them. Default: 128. */
  readonly width?: number;
  /** The dropout rate after each residual block, when called with `{ seed }`. Default: 0. */
  readonly dropout?: number;
}

const FACTOR = 4;
const RESIDUAL_BLOCKS = 2;

/**
 * A light decoder for a vision transformer, whose maps share one grid. It projects and sums them,
 * mixes neighbouring cells by two residual 3×3 blocks, and unfolds each cell into 4×4 pixels (Shi
 * et al. 2016). Maps of several sizes are resized to the second coarsest.
 *
 * @param maps A backbone's maps, early to late, of any height and width.
 * @returns N×4h×4w×(width/4) features, for the output heads.
 */
export function pixelShuffleDecoder(
  maps: readonly tfl.SymbolicTensor[],
  { name = 'pixel_shuffle', width = 128, dropout, ...weights }: PixelShuffleOptions = {},
): tfl.SymbolicTensor {
  const unit = (part: string, filters: number, kernelSize: number) =>
    ({ ...weights, name: `${name}.${part}`, filters, kernelSize }) as const;
  const add = (part: string, ...terms: tfl.SymbolicTensor[]): tfl.SymbolicTensor =>
    sumOf(`${name}.${part}.add`, ...terms);
  const resize = (part: string, ...pair: tfl.SymbolicTensor[]): tfl.SymbolicTensor =>
    connect(new ResizeLike({ name: `${name}.${part}.resize` }), ...pair);

  const grid = maps[Math.max(maps.length - 2, 0)];
  const projections = maps.map((map, index) => {
    const part = `projections.${index}`;
    return resize(part, connect(new Conv(unit(part, width, 1)), map), grid);
  });
  let coarse = projections.length > 1 ? add('projections', ...projections) : projections[0];
  for (let index = 0; index < RESIDUAL_BLOCKS; index++) {
    const part = `blocks.${index}`;
    coarse = add(part, coarse, normReluConv(coarse, unit(part, width, 3)));
    coarse = withDropout(coarse, `${name}.${part}`, dropout);
  }

  const fine = Math.ceil(width / FACTOR);
  const cells = normReluConv(coarse, unit('detail', fine * FACTOR ** 2, 1));
  const detail = connect(new PixelShuffle({ name: `${name}.shuffle`, factor: FACTOR }), cells);
  // What a cell's pixels have in common need not be learnt sixteen times.
  const smooth = resize('smooth', normReluConv(coarse, unit('smooth', fine, 1)), detail);
  const sum = add('fine', detail, smooth);
  return add('blend', sum, normReluConv(sum, unit('blend', fine, 3)));
}
