import * as tfl from '@tensorflow/tfjs-layers';
import { lookUp } from '@oodseg/core';
import { Conv } from '@oodseg/ops';
import { connect, type PartOptions } from '../blocks.js';

/** What a depth head predicts: the natural logarithm of metres, or metres. */
export type DepthUnit = 'log' | 'metres';

/** Options of {@link depthHead}. */
export interface DepthHeadOptions extends PartOptions {
  /** Default: `log`. */
  readonly unit?: DepthUnit;
}

const TYPICAL_METRES = 20;
const TYPICAL_OFFSET = 16;

/**
 * `offset` + `scale` · a 1×1 convolution that starts at zero. So the first prediction is `offset`
 * everywhere, and weights of the usual size reach the targets, whatever their unit.
 */
function regression(
  features: tfl.SymbolicTensor,
  name: string,
  filters: number,
  range: { scale: number; offset?: number },
): tfl.SymbolicTensor {
  const conv = { name: `${name}.conv`, filters, kernelSize: 1, useBias: true, initialize: false };
  const rescale = tfl.layers.rescaling({ ...range, name: `${name}.rescale` });
  return connect(rescale, connect(new Conv(conv), features));
}

/** Activated N×H×W×F features to the N×H×W×1 heat map of object centres. It starts at 0. */
export function centreHead(
  features: tfl.SymbolicTensor,
  { name = 'centre_head' }: PartOptions = {},
): tfl.SymbolicTensor {
  // Most of the map is 0 and its loss weighs much, so the head moves in small steps.
  return regression(features, name, 1, { scale: 1 / 4 });
}

/**
 * Activated N×H×W×F features to N×H×W×2: the way (dy, dx) from each pixel to its object's centre,
 * in pixels of the input image. It starts at 0.
 */
export function offsetHead(
  features: tfl.SymbolicTensor,
  { name = 'offset_head' }: PartOptions = {},
): tfl.SymbolicTensor {
  return regression(features, name, 2, { scale: TYPICAL_OFFSET });
}

/** Activated N×H×W×F features to N×H×W×1 depth in `unit`. It starts at 20 m. */
export function depthHead(
  features: tfl.SymbolicTensor,
  { name = 'depth_head', unit = 'log' }: DepthHeadOptions = {},
): tfl.SymbolicTensor {
  const ranges = {
    log: { scale: 1, offset: Math.log(TYPICAL_METRES) },
    metres: { scale: TYPICAL_METRES, offset: TYPICAL_METRES },
  };
  return regression(features, name, 1, lookUp('depth unit', ranges, unit));
}
