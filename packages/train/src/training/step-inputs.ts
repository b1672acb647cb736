import * as tf from '@tensorflow/tfjs-core';
import { bytesTensor } from '@oodseg/backend';
import { Random } from '@oodseg/core';
import type { Batch, Targets } from '@oodseg/data-pasting';
import { uploadMaps, type PackedMaps, type PackedTensors } from './feature-cache.js';

/** A batch, with the maps of a frozen backbone where they are cached. */
export type TrainingBatch = Batch & { readonly maps?: PackedMaps };

/** Where in its run a step stands. */
export interface StepPosition {
  /** Counts from 1. */
  readonly step: number;
  readonly learningRate: number;
  /** The share of the run that is done, which ramps some losses up. Default: 1. */
  readonly progress?: number;
  /** The passes over the data that are done. Default: so many that every ramp has ended. */
  readonly epoch?: number;
}

/** All that differs from step to step, and so cannot be a constant of the program. */
export type StepInputs = {
  images: tf.Tensor4D;
  labels: tf.Tensor3D;
  seed: tf.Scalar;
  progress: tf.Scalar;
  epoch: tf.Scalar;
  targets: Record<string, tf.Tensor>;
  maps?: PackedTensors;
  /** Of the batch's crops that these are. Like their number, it is fixed in a program. */
  share: number;
};

const LATE_EPOCH = 1e6;

/** Below 2²³, so that adding a layer's own number stays exact where integers are kept as floats. */
function stepSeed(runSeed: number, step: number, start: number): tf.Scalar {
  const random = new Random(runSeed, 'dropout', step, ...(start > 0 ? [start] : []));
  return tf.scalar(random.integer(2 ** 23), 'int32');
}

function uploadTargets(targets: Targets = {}): Record<string, tf.Tensor> {
  const tensors = Object.entries(targets).map(([name, { data, shape }]) => [
    name,
    data instanceof Uint8Array ? bytesTensor(data, shape) : tf.tensor(data, shape),
  ]);
  return Object.fromEntries(tensors);
}

/** The inputs of one step, on the device. The caller owns the tensors. */
export function uploadStep(
  { images, labels, count, size, targets, maps, within }: TrainingBatch,
  { step, progress = 1, epoch = LATE_EPOCH }: StepPosition,
  runSeed: number,
): StepInputs {
  const shape: [number, number, number] = [count, size.height, size.width];
  return {
    images: bytesTensor<tf.Rank.R4>(images, [...shape, 3]),
    labels: bytesTensor<tf.Rank.R3>(labels, shape),
    seed: stepSeed(runSeed, step, within?.start ?? 0),
    share: count / (within?.batchSize ?? count),
    progress: tf.scalar(progress),
    epoch: tf.scalar(epoch),
    targets: uploadTargets(targets),
    ...(maps && { maps: uploadMaps(maps) }),
  };
}
