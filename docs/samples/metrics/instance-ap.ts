// Instance AP and zone quality of a predicted car
import { CITYSCAPES_CLASSES, encodeMask } from '@oodseg/core';
import { InstanceAp, instanceOverlaps, ZoneQuality } from '@oodseg/metrics';

const [size, car] = [{ width: 20, height: 20 }, 13];
const truth = {
  labels: { ...size, data: new Uint8Array(400).fill(car, 0, 200) },
  instances: { ...size, data: new Int32Array(400).fill(1, 0, 200) },
  depth: { ...size, data: new Float32Array(400).fill(30) },
};
const mask = encodeMask({ ...size, data: new Uint8Array(400).fill(1, 0, 145) }); // IoU 0.725

const image = instanceOverlaps(truth, [{ mask, label: car, confidence: 0.9, distance: 31 }]);
const { ap, ap50 } = new InstanceAp(CITYSCAPES_CLASSES).update(image).compute();
console.log(ap, ap50); // 0.5, 1
console.log(new ZoneQuality().update(image).compute().quality); // 1
