// A training batch with negatives pasted in
import { OUTLIER_LABEL } from '@oodseg/core';
import { mixedBatch } from '@oodseg/data-pasting';
import { openDataset, sceneNegatives } from '@oodseg/datasets';

const { images, labels } = await mixedBatch({
  inliers: await openDataset({ layout: 'scenes' }, 'train'),
  negatives: sceneNegatives(),
  seed: 1,
  step: 0,
  batchSize: 4,
  crop: { width: 96, height: 64 },
  negativeShare: 0.25,
});
console.log(images.length === 4 * 64 * 96 * 3, labels.includes(OUTLIER_LABEL)); // true, true
