// Whether a model is unsure of its wrong instances
import { encodeMask } from '@oodseg/core';
import { instanceOverlaps, InstanceUncertainty } from '@oodseg/metrics';

const [size, car] = [{ width: 20, height: 20 }, 13];
const truth = {
  labels: { ...size, data: new Uint8Array(400).fill(car, 0, 200) },
  instances: { ...size, data: new Int32Array(400).fill(1, 0, 200) },
};
const onCar = encodeMask({ ...size, data: new Uint8Array(400).fill(1, 0, 200) });
const onRoad = encodeMask({ ...size, data: new Uint8Array(400).fill(1, 240) });

const image = instanceOverlaps(truth, [
  { mask: onCar, label: car, confidence: 0.9, entropy: 0.1, strength: 0.9 },
  { mask: onRoad, label: car, confidence: 0.4, entropy: 0.7, strength: 0.3 },
]);
const { ece, avu, separation } = new InstanceUncertainty().update(image).compute();
console.log(ece, avu, separation); // The separation is 0.6
