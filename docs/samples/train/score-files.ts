// Score the prediction files of any model
import { openDataset } from '@oodseg/datasets';
import { encodeNpy, writeFileAtomic } from '@oodseg/io';
import { scorePredictions } from '@oodseg/train';

const data = { layout: 'scenes' };
const dataset = await openDataset(data, 'evaluate');

// A model that takes whatever is red for an outlier.
const { image } = await dataset.load(0);
const red = Float32Array.from(image.data.filter((_, index) => index % 3 === 0));
await writeFileAtomic(
  `out/${dataset.stems[0]}.outlier.npy`,
  encodeNpy(red, [image.height, image.width]),
);

const { ap, auroc } = await scorePredictions({ data, predictions: 'out', maxImages: 1 });
console.log(ap, auroc);
