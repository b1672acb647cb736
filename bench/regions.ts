import { join } from 'node:path';
import { jit, useBackend } from '@oodseg/backend';
import { readNpy } from '@oodseg/io';
import { nonMaxSuppression, pyramidRoiAlign } from '@oodseg/ops';
import * as tf from '@tensorflow/tfjs-core';
import { seededBoxes } from '../testing/detection-cases.js';
import { scaledError, seededTensor } from '../testing/gradients.js';
import { saveArray } from './arrays.js';
import { runPeer, time, type Benchmark, type Result } from './harness.js';

/** One call of an op. `task` and `settings` tell the peer to make the same one. */
interface Work {
  name: string;
  task: 'align' | 'suppress';
  settings: number[];
  inputs: () => tf.Tensor[];
  run: (...inputs: tf.Tensor[]) => tf.Tensor;
}

const STRIDES = [4, 8, 16, 32];
const TOLERANCE = 1e-4;

function alignment(count: number, size: number): Work {
  return {
    name: `RoIAlign, ${count} boxes at ${size} × ${size} from a pyramid of 1024², 256 channels`,
    task: 'align',
    settings: [size],
    inputs: () => [
      seededBoxes([1, count], 600, 400, 1),
      ...STRIDES.map((stride) => seededTensor([1, 1024 / stride, 1024 / stride, 256], stride)),
    ],
    run: (boxes, ...maps) =>
      pyramidRoiAlign(maps as tf.Tensor4D[], boxes, { size, strides: STRIDES }),
  };
}

function suppression(count: number, groupCount: number): Work {
  const [iouThreshold, maxOutputs] = [0.7, 1000];
  return {
    name: `Suppression, ${count} boxes in ${groupCount} ${groupCount > 1 ? 'groups' : 'group'} to ${maxOutputs}`,
    task: 'suppress',
    settings: [iouThreshold, maxOutputs],
    inputs: () => [
      seededBoxes([1, count], 600, 300, 1),
      seededTensor([1, count], 2),
      tf.tensor([Array.from({ length: count }, (_, at) => at % groupCount)], undefined, 'int32'),
    ],
    run: (boxes, scores, groups) =>
      nonMaxSuppression(boxes, scores, { iouThreshold, maxOutputs, groups }).indices,
  };
}

/** The detection ops on `onnx` beside torchvision's C++ ones, with inputs and results left in place. */
export const benchmark: Benchmark = async (scratch) => {
  await useBackend('onnx');
  const results: Result[] = [];
  for (const work of [
    alignment(1000, 7),
    alignment(100, 14),
    suppression(1000, 1),
    suppression(4000, 4),
  ]) {
    const inputs = work.inputs();
    for (const [at, x] of inputs.entries()) {
      await saveArray(scratch, String(at), await x.data(), x.shape);
    }
    const theirs = runPeer<number>(
      'peers.regions',
      work.task,
      scratch,
      ...work.settings.map(String),
    );
    // One number is read, so that the time is not that of copying the result out.
    const program = jit((...xs: tf.Tensor[]) => {
      const result = work.run(...xs);
      return [
        result,
        tf.slice(
          result,
          0,
          result.shape.map(() => 1),
        ),
      ];
    });
    const { data: expected } = await readNpy(join(scratch, 'result.npy'));
    const error = tf.tidy(() => scaledError(program(...inputs)[0].dataSync(), expected));
    if (!(error < TOLERANCE)) throw new Error(`${work.name}: ${error} away from torchvision`);
    const ours = await time(() => tf.tidy(() => program(...inputs)[1].dataSync()));
    results.push({ name: work.name, ours, peers: { torchvision: theirs } });
    program.dispose();
    tf.dispose(inputs);
  }
  return results;
};
