import type * as tfl from '@tensorflow/tfjs-layers';

/** Applies `layers` one after another. */
export function chain(
  input: tfl.SymbolicTensor | tfl.SymbolicTensor[],
  ...layers: tfl.layers.Layer[]
): tfl.SymbolicTensor {
  return layers.reduce((x, layer) => layer.apply(x) as typeof input, input) as tfl.SymbolicTensor;
}
