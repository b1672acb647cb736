// Between Cityscapes' train ids and label ids
import { fromLabelIds, toLabelIds } from '@oodseg/datasets';

const trainIds = { width: 2, height: 1, data: Uint8Array.of(0, 13) }; // Road, car
const labelIds = toLabelIds(trainIds);
console.log(labelIds.data); // 7, 26
console.log(fromLabelIds(labelIds, 'my labels').data); // 0, 13
