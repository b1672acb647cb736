import * as tf from '@tensorflow/tfjs-core';
import { jit, type JitOptions } from '@oodseg/backend';
import type { Model } from '../model.js';
import type { Statistics } from './calibration.js';
import { int8RangesOf } from './int8.js';
import { withMasks } from './mask-program.js';
import { objectOutputs, type WantedHeads } from './object-outputs.js';
import {
  atSizeOf,
  classify,
  paddedBatch,
  type Detail,
  type Program,
  type ProgramOutputs,
} from './program.js';
import type { ComputeScore } from './scores.js';
import { programStoreOf } from './stored-programs.js';

/** A score of one plain run, with its statistics if it needs any. */
export interface PlainScore {
  readonly name: string;
  readonly compute: ComputeScore;
  readonly statistics: Statistics;
}

interface Wanted extends WantedHeads {
  readonly confidence: Detail;
  readonly features: boolean;
  /** Leaves the choice of `classes` to `readOutputs`. */
  readonly coarseClasses?: boolean;
}

/** Normalisation, network, upsampling, argmax and any number of scores. Call it in a tidy. */
export function plainOutputs(
  model: Model,
  images: tf.Tensor4D,
  scores: readonly PlainScore[],
  wanted: Wanted,
): ProgramOutputs {
  const outputs = model.forward(images);
  const classLogits = atSizeOf(images, outputs.classLogits);
  const size = { height: images.shape[1], width: images.shape[2] };
  const maps = scores.map(({ name, compute, statistics }) => [
    name,
    compute(
      { ...outputs, classLogits, size, spec: model.spec },
      <T>(key: string) => tf.tensor(statistics[key].data, statistics[key].shape) as T,
    ),
  ]);
  return {
    ...classify(classLogits, wanted.confidence, model.spec),
    ...(wanted.coarseClasses && { classes: tf.transpose(outputs.classLogits, [0, 1, 3, 2]) }),
    ...objectOutputs(model, outputs, size, wanted),
    ...(wanted.features && { features: outputs.features }),
    scores: Object.fromEntries(maps),
  };
}

/** `plainOutputs` as one compiled program, in int8 after `quantizeModel`. */
export function plainProgram(
  model: Model,
  scores: readonly PlainScore[],
  asked: Wanted,
  options: JitOptions,
): Program {
  // On the CPU, enlarging the logits for an argmax takes several times as long as `resizedWinners`.
  const wanted = { ...asked, coarseClasses: tf.getBackend() === 'onnx' };
  const { precision, int8 = int8RangesOf(model) } = options;
  // Ranges and statistics are compiled in too, and have no short description.
  const isMeasured = int8 || scores.some(({ statistics }) => Object.keys(statistics).length > 0);
  const description = [scores.map(({ name }) => name), wanted, precision];
  const compiled = jit((images: tf.Tensor4D) => plainOutputs(model, images, scores, wanted), {
    precision,
    int8,
    store: isMeasured ? undefined : programStoreOf(model, description),
  });
  const program: Program = {
    run: (image, shape) => tf.tidy(() => compiled(paddedBatch(image, shape))),
    dispose: compiled.dispose,
  };
  return withMasks(program, model, options);
}
