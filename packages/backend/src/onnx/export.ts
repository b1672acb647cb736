import type * as tf from '@tensorflow/tfjs-core';
import { freeze, type Network } from '../jit/freeze.js';
import type { Int8Ranges } from '../runtime.js';
import { emitOnnx } from './emit.js';
import { toInt8 } from './int8/lower.js';
import { STANDARD_OPERATORS } from './int8/operators.js';
import { preparePortable } from './prepare.js';

/** Options of {@link toOnnx}. */
export interface ToOnnxOptions {
  /** Default: `input`. */
  readonly inputName?: string;
  /** The file's `metadata_props`. */
  readonly metadata?: Readonly<Record<string, string>>;
  /** As in `jit`. */
  readonly int8?: Int8Ranges;
}

/**
 * An ONNX file of standard operators (opset 19) that computes `network` with its present weights,
 * for inputs of the shape and type of `example`; one from `bytesTensor` gives a uint8 input. The
 * outputs are named after the keys of the result. The active backend must be `onnx` or `xla`.
 */
export async function toOnnx<Input extends tf.Tensor>(
  network: Network<Input>,
  example: Input,
  { inputName = 'input', metadata = {}, int8 }: ToOnnxOptions = {},
): Promise<Uint8Array> {
  const { graph, names } = await freeze(network, example);
  const wanted = int8 ? toInt8(graph, int8, STANDARD_OPERATORS) : graph;
  const labels = { inputs: [inputName], outputs: names, metadata };
  return emitOnnx(preparePortable(wanted), { labels }).bytes;
}
