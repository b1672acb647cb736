// Stand-ins for your data: generated road scenes.
import * as tf from '@tensorflow/tfjs-core';
import { Random, type Sample } from '@oodseg/core';
import { mixedBatch } from '@oodseg/data-pasting';
import { generateScene, sceneNegatives } from '@oodseg/datasets';

const SIZE = { width: 128, height: 64 };

/** Crops with negatives pasted in. Labels are class indices, 254 on outliers and 255 where ignored. */
export async function trainingSet(
  count: number,
): Promise<{ images: tf.Tensor4D; labels: tf.Tensor3D }> {
  const load = async (index: number): Promise<Sample> =>
    generateScene({ random: new Random('train', index), size: SIZE });
  const { images, labels, size } = await mixedBatch({
    inliers: { length: count, load },
    negatives: sceneNegatives(),
    ...{
      seed: 0,
      step: 0,
      batchSize: count,
      crop: { width: 64, height: 64 },
      negativeShare: 0.125,
    },
  });
  return {
    images: tf.tensor4d(images, [count, size.height, size.width, 3], 'float32'),
    labels: tf.tensor3d(labels, [count, size.height, size.width], 'int32'),
  };
}

/** Other scenes, with objects of kinds that training never saw. */
export function testScenes(count: number): Sample[] {
  return Array.from({ length: count }, (_, index) =>
    generateScene({ random: new Random('test', index), size: SIZE, unknowns: true }),
  );
}
