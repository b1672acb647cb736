import type * as tfl from '@tensorflow/tfjs-layers';
import type { ConvOptions } from '../convolution.js';
import { dilatedWindow, toPair, type Padding, type Pair } from '../geometry.js';
import { slidShape, type FilterInit, type LayerArgs } from './map-layer.js';

/** What every convolution layer takes. */
export interface FilterArgs extends LayerArgs, Omit<ConvOptions, 'groups'>, FilterInit {
  readonly kernelSize: number | Pair;
}

/** `FilterArgs` as a layer keeps and saves them. */
export type FilterOptions = Readonly<
  Record<'kernelSize' | 'strides' | 'dilations', Pair> & { padding: Padding; seed: number }
>;

/** Checks `args` and fills in the defaults. */
export function filterOptions(args: FilterArgs): FilterOptions {
  return {
    kernelSize: toPair('kernelSize', args.kernelSize),
    strides: toPair('strides', args.strides ?? 1),
    dilations: toPair('dilations', args.dilations ?? 1),
    padding: args.padding ?? 'symmetric',
    seed: args.seed ?? 0,
  };
}

/** [N, H, W] after the convolution. */
export function filteredShape(inputShape: tfl.Shape, options: FilterOptions): tfl.Shape {
  const { kernelSize, strides, dilations, padding } = options;
  return slidShape(inputShape, padding, { window: dilatedWindow(kernelSize, dilations), strides });
}
