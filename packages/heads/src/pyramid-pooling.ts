import * as tfl from '@tensorflow/tfjs-layers';
import { ResizeLike } from '@oodseg/ops';
import { connect, normReluConv, type PartOptions } from './blocks.js';
import { GridPool } from './grid-pool.js';

const GRID_ROWS = [8, 4, 2, 1];

/** Options of {@link spatialPyramidPooling}. */
export interface PyramidOptions extends PartOptions {
  /** The channels of the bottleneck and of the result. */
  readonly width: number;
  /** The channels of each pooled level. */
  readonly levelWidth: number;
}

/**
 * Spatial pyramid pooling (after Zhao et al. 2017), which gives every position the context of the
 * whole image. A bottleneck is averaged over grids of 8, 4, 2 and 1 rows; each level is projected
 * and resized back; all five maps are concatenated and fused. N×H×W×C in, N×H×W×`width` out.
 */
export function spatialPyramidPooling(
  features: tfl.SymbolicTensor,
  { name = 'pyramid', width, levelWidth, ...weights }: PyramidOptions,
): tfl.SymbolicTensor {
  const project = (x: tfl.SymbolicTensor, part: string, filters: number): tfl.SymbolicTensor =>
    normReluConv(x, { ...weights, name: `${name}.${part}`, filters, kernelSize: 1 });

  const bottleneck = project(features, 'bottleneck', width);
  const levels = GRID_ROWS.map((rows, level) => {
    const part = `levels.${level}`;
    const pooled = connect(new GridPool({ name: `${name}.${part}.pool`, rows }), bottleneck);
    const resize = new ResizeLike({ name: `${name}.${part}.resize` });
    return connect(resize, project(pooled, part, levelWidth), bottleneck);
  });
  const joined = connect(tfl.layers.concatenate({ name: `${name}.join` }), bottleneck, ...levels);
  return project(joined, 'fuse', width);
}
