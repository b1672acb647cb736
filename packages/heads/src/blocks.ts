import * as tfl from '@tensorflow/tfjs-layers';
import { InputError } from '@oodseg/core';
import { BatchNorm, Conv, Dropout, type FilterInit } from '@oodseg/ops';

/** What every decoder and head takes. */
export interface PartOptions extends FilterInit {
  /** The prefix of its layers' names, which must be unique in a model. */
  readonly name?: string;
}

interface UnitOptions extends PartOptions {
  readonly name: string;
  readonly filters: number;
  readonly kernelSize: number;
  readonly useBias?: boolean;
}

/** Applies a layer that has one output. */
export function connect(
  layer: tfl.layers.Layer,
  ...inputs: tfl.SymbolicTensor[]
): tfl.SymbolicTensor {
  return layer.apply(inputs.length === 1 ? inputs[0] : inputs) as tfl.SymbolicTensor;
}

/** The sum of maps of one shape. */
export function sumOf(name: string, ...maps: tfl.SymbolicTensor[]): tfl.SymbolicTensor {
  return connect(tfl.layers.add({ name }), ...maps);
}

/** `x` through the layer `NAME.dropout`, unless there is no `rate`. */
export function withDropout(
  x: tfl.SymbolicTensor,
  name: string,
  rate?: number,
): tfl.SymbolicTensor {
  return rate ? connect(new Dropout({ name: `${name}.dropout`, rate }), x) : x;
}

/** The width of an N×H×W×C map. */
export function channelsOf(map: tfl.SymbolicTensor): number {
  const channels = map.shape[3];
  if (map.shape.length !== 4 || channels === null) {
    throw new InputError(
      `${map.name} has the shape ${JSON.stringify(map.shape)}: pass N×H×W×C features with a known C.`,
    );
  }
  return channels;
}

/** Batch norm, ReLU and a convolution, as the layers `NAME.norm` and `NAME.conv`. */
export function normReluConv(
  x: tfl.SymbolicTensor,
  { name, ...conv }: UnitOptions,
): tfl.SymbolicTensor {
  const activated = connect(new BatchNorm({ name: `${name}.norm`, relu: true }), x);
  return connect(new Conv({ ...conv, name: `${name}.conv` }), activated);
}
