import * as tf from '@tensorflow/tfjs-core';
import { bytesTensor, jit, useBackend } from '@oodseg/backend';
import { Random } from '@oodseg/core';
import { generateScene } from '@oodseg/datasets';
import { dirichletLoss } from '@oodseg/losses';
import { checkArrays, saveArray } from './arrays.js';
import { runPeer, time, type Benchmark, type Result } from './harness.js';

const [BATCH_SIZE, SIDE, CLASS_COUNT, STRIDE] = [8, 256, 19, 4];
const REPEATS = 7;

/** The bounded Dirichlet loss and its gradient, from logits at stride 4, beside PyTorch's. */
export const benchmark: Benchmark = async (scratch) => {
  await useBackend('onnx');
  const size = { width: SIDE, height: BATCH_SIZE * SIDE };
  const { data } = generateScene({ random: new Random(0), size }).labels;
  const labels = bytesTensor<tf.Rank.R3>(data, [BATCH_SIZE, SIDE, SIDE]);
  const shape = [BATCH_SIZE, SIDE / STRIDE, SIDE / STRIDE, CLASS_COUNT];
  const logits = tf.randomNormal(shape, 0, 3, 'float32', 0);
  await saveArray(scratch, 'labels', data, labels.shape);
  await saveArray(scratch, 'logits', await logits.data(), shape);
  const peers = runPeer<Result['peers']>('peers.dirichlet', scratch, `${REPEATS}`);

  const gradientOf = jit((scores: tf.Tensor, truth: tf.Tensor3D) =>
    tf.grad((x) => dirichletLoss(x as tf.Tensor4D, truth))(scores),
  );
  async function run(): Promise<ArrayLike<number>> {
    const gradient = gradientOf(logits, labels);
    return gradient.data().finally(() => gradient.dispose());
  }
  // The loss is a mean over the pixels, so a cell's gradient is of the order of its share of them.
  await checkArrays(scratch, { gradient: await run() }, (0.01 * STRIDE ** 2) / labels.size);
  const ours = await time(run, { repeats: REPEATS });
  for (const owned of [gradientOf, logits, labels]) owned.dispose();
  const name = `Dirichlet loss and gradient, ${BATCH_SIZE} × ${SIDE}×${SIDE}, ${CLASS_COUNT} classes`;
  return [{ name, ours, peers }];
};
