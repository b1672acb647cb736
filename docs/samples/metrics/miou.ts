// Mean IoU, accumulated in two parts and merged
import { type LabelMap } from '@oodseg/core';
import { ConfusionMatrix } from '@oodseg/metrics';

const row = (...labels: number[]): LabelMap => ({
  width: labels.length,
  height: 1,
  data: Uint8Array.from(labels),
});

const here = new ConfusionMatrix(2).update(row(0, 0, 1), row(0, 1, 1)); // Truth, prediction
const state = new ConfusionMatrix(2).update(row(1, 255), row(1, 0)).serialise(); // From a worker

const { iou, miou } = here.merge(ConfusionMatrix.restore(state)).compute();
console.log(iou, miou); // 1/2 and 2/3, and their mean
