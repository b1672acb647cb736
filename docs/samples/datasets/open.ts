// Open a dataset and read an image
import { LAYOUT_NAMES, openDataset, parseDatasetSpec } from '@oodseg/datasets';

console.log(LAYOUT_NAMES);
const spec = parseDatasetSpec('scenes'); // Or 'cityscapes:/data/cityscapes'
const dataset = await openDataset(spec, 'evaluate');
console.log(dataset.length, dataset.split, dataset.hasOutliers);

const { image, labels } = await dataset.load(0);
console.log(dataset.stems[0], image.width, image.height, dataset.classes[labels.data[0]].name);
