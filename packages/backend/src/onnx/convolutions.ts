import type { Node, NodeOf, Shape } from '../graph/index.js';
import { convByPatches, filterGradByPatches, inputGradByPatches } from './patches.js';
import {
  convByWinograd,
  filterGradByWinograd,
  fixedConvByWinograd,
  inputGradByWinograd,
  type TileSide,
} from './winograd.js';

type Convolution = NodeOf<'conv' | 'convInputGrad' | 'convFilterGrad'>;

/** With fewer channels, Winograd's transforms cost more than it saves over patches. */
const WIDTH_TO_BEAT_PATCHES = 16;
/** ONNX Runtime's own convolution runs near the arithmetic limit when its filter is a constant. */
const WIDTH_TO_BEAT_NATIVE = 256;
/** With fewer tiles, moving the larger transformed filter costs more than the products saved. */
const TILES_FOR_SIDE_4 = 32;

function tileSide(
  x: Convolution,
  filter: Shape,
  output: Shape,
  minimumWidth: number,
): TileSide | undefined {
  const [height, width, inputs, outputs] = filter;
  const isPlain = [...x.strides, ...x.dilations, x.groups].every((one) => one === 1);
  if (!isPlain || height !== 3 || width !== 3 || x.pads.some((amount) => amount > 2))
    return undefined;
  if (Math.min(inputs, outputs) < minimumWidth) return undefined;
  const tiles = output[0] * Math.ceil(output[1] / 4) * Math.ceil(output[2] / 4);
  return tiles >= TILES_FOR_SIDE_4 ? 4 : 2;
}

/**
 * Convolutions as matrix products in NHWC. ONNX Runtime's own are NCHW, and slow for a filter that
 * changes; it has none for a filter's gradient. Grouped ones stay with it where they can.
 */
export function convolutionAsProducts(x: Node): Node | undefined {
  if (x.op === 'convFilterGrad') {
    const side = tileSide(x, x.shape, x.inputs[1].shape, WIDTH_TO_BEAT_PATCHES);
    return side ? filterGradByWinograd(x, side) : filterGradByPatches(x);
  }
  if (x.op === 'convInputGrad' && x.groups === 1) {
    const side = tileSide(x, x.inputs[1].shape, x.inputs[0].shape, WIDTH_TO_BEAT_PATCHES);
    return side ? inputGradByWinograd(x, side) : inputGradByPatches(x);
  }
  if (x.op === 'conv' && x.groups === 1) {
    const side = tileSide(x, x.inputs[1].shape, x.shape, WIDTH_TO_BEAT_PATCHES);
    return side ? convByWinograd(x, side) : convByPatches(x);
  }
  return undefined;
}

/** For constant filters: only the wide convolutions leave ONNX Runtime's own. */
export function wideConvolutionAsProducts(x: Node): Node | undefined {
  if (x.op !== 'conv') return undefined;
  const side = tileSide(x, x.inputs[1].shape, x.shape, WIDTH_TO_BEAT_NATIVE);
  return side && fixedConvByWinograd(x, side);
}
