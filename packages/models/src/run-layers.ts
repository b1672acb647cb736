import type * as tf from '@tensorflow/tfjs-core';
import type * as tfl from '@tensorflow/tfjs-layers';

/**
 * A function that gives the value of any tensor of a network, from those in `known`. Each layer runs
 * at most once, and only if it is needed. A `LayersModel` can start only from its inputs.
 */
export function runLayers(
  known: Iterable<readonly [tfl.SymbolicTensor, tf.Tensor]>,
  optionsFor: (layer: tfl.layers.Layer) => Record<string, unknown>,
): (wanted: tfl.SymbolicTensor) => tf.Tensor {
  const values = new Map(known);
  return function valueOf(wanted): tf.Tensor {
    const value = values.get(wanted);
    if (value) return value;
    const layer = wanted.sourceLayer;
    const { inputTensors, outputTensors } = layer.inboundNodes[wanted.nodeIndex];
    const inputs = inputTensors.map((input) => valueOf(input));
    const results = [
      layer.call(inputs.length === 1 ? inputs[0] : inputs, optionsFor(layer)),
    ].flat();
    outputTensors.forEach((output, at) => values.set(output, results[at]));
    return results[wanted.tensorIndex];
  };
}
