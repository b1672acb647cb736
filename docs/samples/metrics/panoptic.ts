// Panoptic quality and iIoU of a class map with instances
import { CITYSCAPES_CLASSES, encodeMask } from '@oodseg/core';
import { InstanceIou, panopticOf, PanopticQuality } from '@oodseg/metrics';

const [size, car] = [{ width: 20, height: 20 }, 13];
const truth = {
  labels: { ...size, data: new Uint8Array(400).fill(car, 0, 200) },
  instances: { ...size, data: new Int32Array(400).fill(1, 0, 200) },
};
const classes = { ...size, data: new Uint8Array(400).fill(car, 0, 160) };
const instances = [{ mask: encodeMask(classes), label: car, confidence: 0.9 }];

const quality = new PanopticQuality(CITYSCAPES_CLASSES);
console.log(quality.update(truth, panopticOf(classes, instances)).compute().things.pq); // 0.8
console.log(new InstanceIou(CITYSCAPES_CLASSES).update(truth, classes).compute().iiou[car]); // 0.8
