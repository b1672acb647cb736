import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { resizeBilinear, type LayerArgs } from '@oodseg/ops';
import { connect } from './blocks.js';

/** The strides of the maps that the ladder, Panoptic-DeepLab and the two-way FPN take. */
export const PYRAMID_STRIDES: readonly number[] = [4, 8, 16, 32];

/** Takes `[x, images]`, and resizes `x` bilinearly to ⌈H/stride⌉ × ⌈W/stride⌉ of the images. */
class ResizeToStride extends tfl.layers.Layer {
  static readonly className = 'OodsegResizeToStride';
  private readonly stride: number;

  constructor(args: LayerArgs & { readonly stride: number }) {
    super(args);
    this.stride = args.stride;
  }

  override computeOutputShape([x, images]: tfl.Shape[]): tfl.Shape {
    const cells = (side: number | null): number | null => side && Math.ceil(side / this.stride);
    return [x[0], cells(images[1]), cells(images[2]), x[3]];
  }

  override call([x, images]: tf.Tensor4D[]): tf.Tensor {
    const [, height, width] = this.computeOutputShape([x.shape, images.shape]) as number[];
    return resizeBilinear(x, [height, width]);
  }

  override getConfig(): tf.serialization.ConfigDict {
    return { ...super.getConfig(), stride: this.stride };
  }
}
tf.serialization.registerClass(ResizeToStride);

/** A backbone's four maps at {@link PYRAMID_STRIDES}. Those that are there already stay as they are. */
export function featurePyramid(
  maps: readonly tfl.SymbolicTensor[],
  strides: readonly number[],
  images: tfl.SymbolicTensor,
): tfl.SymbolicTensor[] {
  return PYRAMID_STRIDES.map((stride, level) =>
    strides[level] === stride
      ? maps[level]
      : connect(new ResizeToStride({ name: `pyramid.${level}`, stride }), maps[level], images),
  );
}
